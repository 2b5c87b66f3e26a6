package jglide.generator;

import static javax.lang.model.element.Modifier.PUBLIC;
import static jglide.generator.TracesGenerator.CALL;
import static jglide.generator.TracesGenerator.CALL_PACKAGE;
import static jglide.model.JavaSources.field;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import jglide.api.declaration.Effect;
import jglide.api.declaration.Kind;
import jglide.model.CallModel;
import jglide.model.JavaSources;
import jglide.model.ParameterModel;
import org.jspecify.annotations.Nullable;

/** Writes the enum that describes each call, so that no program needs reflection when it starts. */
final class CallCode {
    private static final ClassName PARAMETER = ClassName.get(CALL_PACKAGE, "CallParameter");
    private static final FieldSpec TRACED = field(TypeName.BOOLEAN, "traced"),
            EFFECTS = field(TypeName.INT, "effects"),
            RESULT = field(JavaSources.nullable(ClassName.get(Kind.class)), "result"),
            PARAMETERS = field(ParameterizedTypeName.get(ClassName.get(List.class), PARAMETER), "parameters");

    private CallCode() {}

    static TypeSpec calls(List<CallModel> calls) {
        TypeSpec.Builder type = TypeSpec.enumBuilder(CALL)
                .addModifiers(PUBLIC)
                .addJavadoc("The calls of {@link jglide.api.Glide}. Their ordinals may change between releases.");
        calls.forEach(call -> type.addEnumConstant(call.name(), constant(call)));
        return type.addMethod(JavaSources.constructor(type, TRACED, EFFECTS, RESULT, PARAMETERS)
                        .build())
                .addMethod(getter(TRACED, "Returns whether traces hold this call."))
                .addMethod(getter(RESULT, "Returns the kind of the result, or null if there is none."))
                .addMethod(getter(PARAMETERS, "Returns the parameters in C order, outputs included."))
                .addMethod(method("does", TypeName.BOOLEAN, "Returns whether it is declared to have an effect.")
                        .addParameter(Effect.class, "effect")
                        .addStatement("return ($N >> effect.ordinal() & 1) != 0", EFFECTS)
                        .build())
                .addMethod(method("draws", TypeName.BOOLEAN, "Returns whether it draws a point, a line or a polygon.")
                        .addStatement("return does($T.$L)", Effect.class, Effect.DRAW)
                        .build())
                .addMethod(method(
                                "indexOf",
                                TypeName.INT,
                                "Returns the index of a parameter, or -1 if it has none of that name.")
                        .addParameter(String.class, "name")
                        .addStatement("int index = $N.size() - 1", PARAMETERS)
                        .addStatement("while (index >= 0 && !$N.get(index).name().equals(name)) index--", PARAMETERS)
                        .addStatement("return index")
                        .build())
                .build();
    }

    private static TypeSpec constant(CallModel call) {
        return TypeSpec.anonymousClassBuilder(
                        "$L, $L, $L, $T.of($L)",
                        call.traced(),
                        call.effects().stream()
                                .mapToInt(effect -> 1 << effect.ordinal())
                                .sum(),
                        literal(call.hasResult() ? call.result() : null),
                        List.class,
                        JavaSources.list(call.parameters().stream().map(CallCode::parameter)))
                .build();
    }

    private static CodeBlock parameter(ParameterModel parameter) {
        return CodeBlock.of(
                "new $T($S, $L, $L, $L, $L)",
                PARAMETER,
                parameter.name(),
                literal(parameter.kind()),
                parameter.kind() == Kind.CONSTANT ? ConstantCode.group(parameter) : null,
                parameter.nullable(),
                literal(parameter.size()));
    }

    private static CodeBlock literal(@Nullable Enum<?> value) {
        return value == null ? CodeBlock.of("null") : CodeBlock.of("$T.$L", value.getDeclaringClass(), value);
    }

    private static MethodSpec getter(FieldSpec field, String javadoc) {
        return method(field.name(), field.type(), javadoc)
                .addStatement("return $N", field)
                .build();
    }

    private static MethodSpec.Builder method(String name, TypeName result, String javadoc) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc(javadoc)
                .addModifiers(PUBLIC)
                .returns(result);
    }
}
