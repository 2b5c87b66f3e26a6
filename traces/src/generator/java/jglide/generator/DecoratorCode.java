package jglide.generator;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static jglide.generator.Generator.BUFFER;
import static jglide.generator.Generator.CALL;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import jglide.api.Glide;
import org.jspecify.annotations.Nullable;

/** Writes the implementations of {@link Glide} that pass each call on to another. */
final class DecoratorCode {
    private static final ClassName FORWARDING = Generator.traces("ForwardingGlide"),
            SLOTS = Generator.traces("StateSlots");

    private DecoratorCode() {}

    static TypeSpec forwarding(List<Declaration> calls) {
        TypeSpec.Builder type = TypeSpec.classBuilder(FORWARDING)
                .addJavadoc("The base of decorators: passes every call on, after telling {@link #before}.")
                .addModifiers(PUBLIC, ABSTRACT)
                .addSuperinterface(Glide.class)
                .addField(Glide.class, "target", PRIVATE, FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("Decorates the target.")
                        .addModifiers(PROTECTED)
                        .addParameter(Glide.class, "target")
                        .addStatement("this.target = target")
                        .build())
                .addMethod(hook("before", "Hears of each call just before the target gets it.")
                        .build());
        for (Declaration call : calls) {
            type.addMethod(override(call)
                    .addStatement("before($T.$L)", CALL, call.name())
                    .addStatement("$Ltarget.$L", call.hasResult() ? "return " : "", invocation(call))
                    .build());
        }
        return type.build();
    }

    static TypeSpec capturing(List<Declaration> calls) {
        TypeSpec.Builder type = TypeSpec.classBuilder("CapturingGlide")
                .addJavadoc("Appends each traced call, with copies of its arguments, to a buffer and passes it on.")
                .addModifiers(PUBLIC)
                .superclass(FORWARDING)
                .addField(BUFFER, "calls", PRIVATE, FINAL)
                .addField(FieldSpec.builder(SLOTS, "slots", PRIVATE, FINAL)
                        .initializer("new $T()", SLOTS)
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("Captures the calls made on the target into a buffer.")
                        .addModifiers(PUBLIC)
                        .addParameter(Glide.class, "target")
                        .addParameter(BUFFER, "calls")
                        .addCode("super(target);\nthis.calls = calls;")
                        .build())
                .addMethod(hook("after", "Hears that a captured call has returned, with its result as a word or 0.")
                        .addParameter(int.class, "result")
                        .build());
        calls.stream().filter(Declaration::traced).forEach(call -> type.addMethod(capture(call)));
        return type.build();
    }

    static TypeSpec screening(List<Declaration> calls) {
        TypeSpec.Builder type = TypeSpec.classBuilder("ScreeningGlide")
                .addJavadoc("Keeps calls with a null argument, which a backend drops and reports, from a decorator.")
                .addModifiers(PUBLIC, ABSTRACT)
                .superclass(FORWARDING)
                .addField(Glide.class, "backend", PRIVATE, FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("Passes those calls straight to the backend, and the others to its decorator.")
                        .addModifiers(PROTECTED)
                        .addParameter(Glide.class, "decorator")
                        .addParameter(Glide.class, "backend")
                        .addCode("super(decorator);\nthis.backend = backend;")
                        .build());
        for (Declaration call : calls) {
            type.addMethod(divertNulls(call, "backend")
                    .addStatement("$Lsuper.$L", call.hasResult() ? "return " : "", invocation(call))
                    .build());
        }
        return type.build();
    }

    /** Starts a method that hands a call with a null to a receiver, and does nothing else with it. */
    private static MethodSpec.Builder divertNulls(Declaration call, String receiver) {
        MethodSpec.Builder method = override(call);
        for (Argument argument : call.arguments()) {
            if (!argument.type().isPrimitive() && !argument.nullable()) {
                method.addCode(
                        call.hasResult() ? "if ($L == null) return $L.$L;\n" : "if ($L == null) { $L.$L; return; }\n",
                        argument.name(),
                        receiver,
                        invocation(call));
            }
        }
        return method;
    }

    private static MethodSpec capture(Declaration call) {
        MethodSpec.Builder method = divertNulls(call, "super");
        method.addStatement("int at = calls.addCall($T.$L, 0)", CALL, call.name());
        for (int i = 0; i < call.arguments().size(); i++) {
            Argument argument = call.arguments().get(i);
            // A program may select a texture with the description that it loaded it with, data and all.
            boolean onlyShape = argument.encoding() == Encoding.TEX_INFO && !call.downloads();
            String word = onlyShape
                    ? "calls.storeShape(" + argument.name() + ")"
                    : argument.encoding().toWord(argument.name());
            method.addStatement("calls.setWord(at, $L, $L)", i, word);
        }
        if (!call.hasResult()) {
            return method.addStatement("super.$L", invocation(call))
                    .addStatement("after($T.$L, 0)", CALL, call.name())
                    .build();
        }
        return method.addStatement("var result = super.$L", invocation(call))
                .addStatement(
                        "after($T.$L, $L)", CALL, call.name(), call.result().toWord("result"))
                .addStatement("return result")
                .build();
    }

    private static MethodSpec.Builder hook(String name, String javadoc) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc(javadoc)
                .addModifiers(PROTECTED)
                .addParameter(CALL, "call");
    }

    private static MethodSpec.Builder override(Declaration call) {
        MethodSpec.Builder method = MethodSpec.methodBuilder(call.name())
                .addAnnotation(Override.class)
                .addModifiers(PUBLIC)
                .returns(call.method().getReturnType());
        for (Argument argument : call.arguments()) {
            TypeName type = TypeName.get(argument.type());
            method.addParameter(
                    argument.nullable()
                            ? type.annotated(
                                    AnnotationSpec.builder(Nullable.class).build())
                            : type,
                    argument.name());
        }
        return method;
    }

    private static CodeBlock invocation(Declaration call) {
        CodeBlock names =
                CatalogueCode.list(call.arguments().stream().map(argument -> CodeBlock.of("$L", argument.name())));
        return CodeBlock.of("$L($L)", call.name(), names);
    }
}
