package jglide.generator;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static jglide.generator.TracesGenerator.CALL_PACKAGE;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import jglide.api.constants.Blend;
import jglide.api.constants.ConstantNames;
import jglide.api.constants.GlideConstant;
import jglide.api.declaration.Kind;
import jglide.api.declaration.SourceFactor;
import jglide.model.CallModel;
import jglide.model.JavaSources;
import jglide.model.ParameterModel;
import org.jspecify.annotations.Nullable;

/** Writes the names and values of the constants that the calls take. */
final class ConstantCode {
    private static final ClassName GROUP = ClassName.get(CALL_PACKAGE, "ConstantGroup"),
            GROUPS = ClassName.get(CALL_PACKAGE, "ConstantGroups");

    private ConstantCode() {}

    static TypeSpec groups(List<CallModel> calls) {
        Map<String, FieldSpec> fields = new TreeMap<>();
        constants(calls).forEach(parameter -> fields.computeIfAbsent(fieldName(parameter), _ -> groupField(parameter)));
        return TypeSpec.classBuilder(GROUPS)
                .addJavadoc("The groups of constants that the calls take.")
                .addModifiers(PUBLIC, FINAL)
                .addFields(fields.values())
                .addMethod(MethodSpec.constructorBuilder().addModifiers(PRIVATE).build())
                .build();
    }

    /** Returns every parameter that is a constant. */
    static Stream<ParameterModel> constants(List<CallModel> calls) {
        return calls.stream().flatMap(call -> call.parametersOf(Kind.CONSTANT).stream());
    }

    static CodeBlock group(ParameterModel parameter) {
        return CodeBlock.of("$T.$L", GROUPS, fieldName(parameter));
    }

    private static FieldSpec groupField(ParameterModel parameter) {
        Map<String, GlideConstant> constants = ConstantNames.of(parameter.group());
        // A value is spelt by the first of its names.
        List<String> names = constants.keySet().stream()
                .sorted(Comparator.comparing(name -> !name.equals(bestName(parameter, constants.get(name)))))
                .toList();
        boolean hasFlags = Arrays.stream(parameter.type().getMethods())
                .anyMatch(method -> method.getName().equals("with"));
        return FieldSpec.builder(GROUP, fieldName(parameter), PUBLIC, STATIC, FINAL)
                .initializer(
                        "new $T($S, $L, $S, $L)",
                        GROUP,
                        parameter.type().getSimpleName(),
                        hasFlags,
                        String.join(" ", names),
                        JavaSources.list(names.stream()
                                .map(name -> CodeBlock.of(
                                        "$L",
                                        Objects.requireNonNull(constants.get(name))
                                                .value()))))
                .build();
    }

    private static String bestName(ParameterModel parameter, @Nullable GlideConstant constant) {
        if (constant instanceof Blend blend) {
            return isSourceFactor(parameter) ? blend.sourceName() : blend.destinationName();
        }
        return String.valueOf(constant);
    }

    private static String fieldName(ParameterModel parameter) {
        return (isSourceFactor(parameter) ? "Source" : "") + parameter.type().getSimpleName();
    }

    private static boolean isSourceFactor(ParameterModel parameter) {
        return parameter.declared().isAnnotationPresent(SourceFactor.class);
    }
}
