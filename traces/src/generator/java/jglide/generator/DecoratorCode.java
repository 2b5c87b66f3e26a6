package jglide.generator;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.PROTECTED;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static jglide.generator.TracesGenerator.BUFFER;
import static jglide.generator.TracesGenerator.CALL;
import static jglide.generator.TracesGenerator.ROOT;
import static jglide.model.JavaSources.field;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import jglide.api.Glide;
import jglide.api.declaration.Effect;
import jglide.api.declaration.Kind;
import jglide.model.CallModel;
import jglide.model.JavaSources;
import jglide.model.ParameterModel;

/** Writes the implementations of {@link Glide} that pass each call on to another. */
final class DecoratorCode {
    private static final ClassName GLIDE = ClassName.get(Glide.class),
            FORWARDING = ClassName.get(ROOT, "ForwardingGlide"),
            SLOTS = ClassName.get(ROOT, "StateSlots");

    private DecoratorCode() {}

    static TypeSpec forwarding(List<CallModel> calls) {
        TypeSpec.Builder type = TypeSpec.classBuilder(FORWARDING)
                .addJavadoc("The base of decorators: passes every call on, after telling {@link #before}.")
                .addModifiers(PUBLIC, ABSTRACT)
                .addSuperinterface(GLIDE);
        type.addMethod(JavaSources.constructor(type, field(GLIDE, "target"))
                        .addJavadoc("Decorates the target.")
                        .addModifiers(PROTECTED)
                        .build())
                .addMethod(hook("before", "Hears of each call just before the target gets it.")
                        .build())
                .addMethod(MethodSpec.methodBuilder("backendOf")
                        .addJavadoc("Returns what lies behind any decorators.")
                        .addModifiers(PROTECTED, STATIC)
                        .returns(GLIDE)
                        .addParameter(GLIDE, "glide")
                        .addStatement(
                                "return glide instanceof $T decorator ? backendOf(decorator.target) : glide",
                                FORWARDING)
                        .build());
        for (CallModel call : calls) {
            type.addMethod(call.override()
                    .addStatement("before($T.$L)", CALL, call.name())
                    .addStatement(call.forwardTo("target"))
                    .build());
        }
        return type.build();
    }

    static TypeSpec capturing(List<CallModel> calls) {
        TypeSpec.Builder type = TypeSpec.classBuilder("CapturingGlide")
                .addJavadoc("Appends each traced call, with copies of its arguments, to a buffer and passes it on.")
                .addModifiers(PUBLIC)
                .superclass(FORWARDING)
                .addField(field(BUFFER, "calls"))
                .addField(field(SLOTS, "slots").toBuilder()
                        .initializer("new $T()", SLOTS)
                        .build())
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("Captures the calls made on the target into a buffer.")
                        .addModifiers(PUBLIC)
                        .addParameter(GLIDE, "target")
                        .addParameter(BUFFER, "calls")
                        .addStatement("super(target)")
                        .addStatement("this.calls = calls")
                        .build())
                .addMethod(MethodSpec.methodBuilder("vertexFields")
                        .addJavadoc(
                                "Returns the fields to capture of the vertices of a call, as bits. The others become 0.")
                        .addModifiers(PROTECTED)
                        .returns(int.class)
                        .addParameter(boolean.class, "antialiased")
                        .addStatement("return -1")
                        .build())
                .addMethod(hook("after", "Hears that a captured call has returned, with its result as a word or 0.")
                        .addParameter(int.class, "result")
                        .build());
        calls.stream().filter(CallModel::traced).forEach(call -> type.addMethod(capture(call)));
        return type.build();
    }

    static TypeSpec screening(List<CallModel> calls) {
        TypeSpec.Builder type = TypeSpec.classBuilder("ScreeningGlide")
                .addJavadoc("Keeps calls with a null argument, which a backend drops and reports, from a decorator.")
                .addModifiers(PUBLIC, ABSTRACT)
                .superclass(FORWARDING)
                .addField(field(GLIDE, "backend"))
                .addMethod(MethodSpec.constructorBuilder()
                        .addJavadoc("Passes those calls straight to the backend, and the others to its decorator.")
                        .addModifiers(PROTECTED)
                        .addParameter(GLIDE, "decorator")
                        .addParameter(GLIDE, "backend")
                        .addStatement("super(decorator)")
                        .addStatement("this.backend = backend")
                        .build());
        for (CallModel call : calls) {
            type.addMethod(divertNulls(call, "backend")
                    .addStatement(call.forwardTo("super"))
                    .build());
        }
        return type.build();
    }

    /** Starts a method that hands a call with a null to a receiver, and does nothing else with it. */
    private static MethodSpec.Builder divertNulls(CallModel call, String receiver) {
        MethodSpec.Builder method = call.override();
        CodeBlock anyNull = call.parameters().stream()
                .filter(parameter -> !parameter.type().isPrimitive() && !parameter.nullable())
                .map(parameter -> CodeBlock.of("$L == null", parameter.variable()))
                .collect(CodeBlock.joining(" ||$W"));
        if (!anyNull.isEmpty()) {
            method.beginControlFlow("if ($L)", anyNull).addStatement(call.forwardTo(receiver));
            if (!call.hasResult()) {
                method.addStatement("return");
            }
            method.endControlFlow();
        }
        return method;
    }

    private static MethodSpec capture(CallModel call) {
        MethodSpec.Builder method = divertNulls(call, "super");
        if (call.does(Effect.DRAW)) {
            method.addStatement("int fields = vertexFields($L)", call.does(Effect.ANTIALIAS));
        }
        method.addStatement("int at = calls.addCall($T.$L, 0)", CALL, call.name());
        for (int i = 0; i < call.parameters().size(); i++) {
            method.addStatement(
                    "calls.setWord(at, $L, $L)", i, word(call, call.parameters().get(i)));
        }
        if (!call.hasResult()) {
            return method.addStatement(call.forwardTo("super"))
                    .addStatement("after($T.$L, 0)", CALL, call.name())
                    .build();
        }
        return method.addStatement("var result = super.$L", call.invocation())
                .addStatement(
                        "after($T.$L, $L)",
                        CALL,
                        call.name(),
                        JavaSources.toWord(call.result(), CodeBlock.of("result")))
                .addStatement("return result")
                .build();
    }

    private static CodeBlock word(CallModel call, ParameterModel parameter) {
        CodeBlock value = parameter.variable();
        return switch (parameter.kind()) {
            case VERTEX -> CodeBlock.of("calls.storeVertex($L, fields)", value);
            case VERTICES ->
                CodeBlock.of(
                        "calls.storeCorners(count, $L, $L, fields)",
                        call.has(Kind.INDICES) ? "indices" : "null",
                        value);
            case BYTES, BYTES_POINTER -> CodeBlock.of("calls.storeCopy($L)", value);
            case INDICES -> CodeBlock.of("calls.store($L.clone())", value);
            // A program may select a texture with the description that it loaded it with, data and all.
            case TEX_INFO ->
                CodeBlock.of(parameter.size() == null ? "calls.storeShape($L)" : "calls.storeCopy($L)", value);
            case STATE -> CodeBlock.of("slots.restored($L)", value);
            case STATE_OUT -> CodeBlock.of("slots.saved($L)", value);
            case BYTES_OUT -> CodeBlock.of("$L.length", value);
            case U32_OUT, VERSION_OUT, HARDWARE_OUT, PERF_STATS_OUT, LFB_INFO_OUT -> CodeBlock.of("0");
            default -> JavaSources.toWord(parameter.kind(), value);
        };
    }

    private static MethodSpec.Builder hook(String name, String javadoc) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc(javadoc)
                .addModifiers(PROTECTED)
                .addParameter(CALL, "call");
    }
}
