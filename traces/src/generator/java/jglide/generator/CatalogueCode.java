package jglide.generator;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.lang.reflect.Field;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jglide.api.Vertex;
import jglide.api.constants.ConstantNames;
import jglide.api.constants.GlideConstant;
import org.jspecify.annotations.Nullable;

/** Writes the descriptions of calls, constants and vertices, so that nothing needs reflection when a program starts. */
final class CatalogueCode {
    private static final ClassName KIND = Generator.call("Kind");
    private static final ClassName PARAMETER = Generator.call("CallParameter");
    private static final ClassName GROUP = Generator.call("ConstantGroup");
    private static final ClassName GROUPS = Generator.call("ConstantGroups");

    private record Property(TypeName type, String name, String javadoc) {}

    private static final List<Property> CALL_PROPERTIES = List.of(
            new Property(TypeName.BOOLEAN, "traced", "Returns whether traces hold this call."),
            new Property(TypeName.BOOLEAN, "draws", "Returns whether it draws a point, a line or a polygon."),
            new Property(
                    KIND.annotated(AnnotationSpec.builder(Nullable.class).build()),
                    "result",
                    "Returns the kind of the result, or null if there is none."),
            new Property(
                    ParameterizedTypeName.get(ClassName.get(List.class), PARAMETER),
                    "parameters",
                    "Returns the parameters in C order, outputs included."));

    private CatalogueCode() {}

    static TypeSpec calls(List<Declaration> calls) {
        TypeSpec.Builder type = TypeSpec.enumBuilder(Generator.CALL)
                .addModifiers(PUBLIC)
                .addJavadoc("The calls of {@link jglide.api.Glide}. Their ordinals may change between releases.");
        for (Declaration call : calls) {
            CodeBlock result = call.hasResult() ? CodeBlock.of("$T.$L", KIND, call.result()) : CodeBlock.of("null");
            CodeBlock parameters = list(call.arguments().stream().map(CatalogueCode::parameter));
            type.addEnumConstant(
                    call.name(),
                    TypeSpec.anonymousClassBuilder(
                                    "$L, $L, $L, $T.of($L)",
                                    call.traced(),
                                    call.draws(),
                                    result,
                                    List.class,
                                    parameters)
                            .build());
        }
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        for (Property property : CALL_PROPERTIES) {
            constructor.addParameter(property.type, property.name).addStatement("this.$1L = $1L", property.name);
            type.addField(property.type, property.name, PRIVATE, FINAL)
                    .addMethod(MethodSpec.methodBuilder(property.name)
                            .addJavadoc(property.javadoc)
                            .addModifiers(PUBLIC)
                            .returns(property.type)
                            .addStatement("return $L", property.name)
                            .build());
        }
        return type.addMethod(constructor.build()).build();
    }

    static TypeSpec constantGroups(List<Declaration> calls) {
        TypeSpec.Builder type = TypeSpec.classBuilder(GROUPS).addModifiers(PUBLIC, FINAL);
        for (Class<? extends GlideConstant> group : groups(calls)) {
            Map<String, GlideConstant> constants = ConstantNames.of(group);
            type.addField(FieldSpec.builder(GROUP, group.getSimpleName(), PUBLIC, STATIC, FINAL)
                    .initializer(
                            "new $T($S, $S, $L)",
                            GROUP,
                            group.getSimpleName(),
                            String.join(" ", constants.keySet()),
                            list(constants.values().stream().map(constant -> CodeBlock.of("$L", constant.value()))))
                    .build());
        }
        return type.build();
    }

    static TypeSpec vertexFields() {
        TypeSpec.Builder type = TypeSpec.enumBuilder("VertexField")
                .addModifiers(PUBLIC)
                .addJavadoc("The fields of a {@link $T}, in C order.", Vertex.class);
        CodeBlock.Builder reads = CodeBlock.builder();
        CodeBlock.Builder writes = CodeBlock.builder();
        MethodSpec.Builder pack = bitsMethod("pack", "Copies the bits of a vertex's fields into an array.");
        MethodSpec.Builder unpack = bitsMethod("unpack", "Fills a vertex from the bits that {@link #pack} gives.");
        CodeBlock.Builder differences = CodeBlock.builder().add("0");
        int index = 0;
        for (Field field : Vertex.class.getFields()) {
            pack.addStatement("bits[at + $L] = Float.floatToRawIntBits(vertex.$L)", index, field.getName());
            unpack.addStatement("vertex.$L = Float.intBitsToFloat(bits[at + $L])", field.getName(), index++);
            differences.add(
                    " |$WFloat.floatToRawIntBits(one.$1L) ^ Float.floatToRawIntBits(other.$1L)", field.getName());
            type.addEnumConstant(field.getName());
            reads.add("case $1L -> vertex.$1L;\n", field.getName());
            writes.add("case $1L -> vertex.$1L = value;\n", field.getName());
        }
        return type.addMethod(pack.build())
                .addMethod(unpack.build())
                .addMethod(MethodSpec.methodBuilder("sameBits")
                        .addJavadoc("Returns whether two vertices are the same in every bit.")
                        .addModifiers(PUBLIC, STATIC)
                        .returns(boolean.class)
                        .addParameter(Vertex.class, "one")
                        .addParameter(Vertex.class, "other")
                        .addStatement("return ($L) == 0", differences.build())
                        .build())
                .addMethod(MethodSpec.methodBuilder("get")
                        .addJavadoc("Reads this field of a vertex.")
                        .addModifiers(PUBLIC)
                        .returns(float.class)
                        .addParameter(Vertex.class, "vertex")
                        .addCode("return switch (this) {\n$>$L$<};", reads.build())
                        .build())
                .addMethod(MethodSpec.methodBuilder("set")
                        .addJavadoc("Writes this field of a vertex.")
                        .addModifiers(PUBLIC)
                        .addParameter(Vertex.class, "vertex")
                        .addParameter(float.class, "value")
                        .addCode("switch (this) {\n$>$L$<}", writes.build())
                        .build())
                .build();
    }

    private static MethodSpec.Builder bitsMethod(String name, String javadoc) {
        return MethodSpec.methodBuilder(name)
                .addJavadoc(javadoc)
                .addModifiers(PUBLIC, STATIC)
                .addParameter(Vertex.class, "vertex")
                .addParameter(int[].class, "bits")
                .addParameter(int.class, "at");
    }

    /** Returns the groups of constants that the calls take. */
    static List<Class<? extends GlideConstant>> groups(List<Declaration> calls) {
        return calls.stream()
                .flatMap(call -> call.arguments().stream())
                .filter(argument -> argument.encoding() == Encoding.CONSTANT)
                .<Class<? extends GlideConstant>>map(argument -> argument.type().asSubclass(GlideConstant.class))
                .distinct()
                .toList();
    }

    static CodeBlock list(Stream<CodeBlock> items) {
        return items.collect(CodeBlock.joining(",$W"));
    }

    private static CodeBlock parameter(Argument argument) {
        CodeBlock group = argument.encoding() == Encoding.CONSTANT
                ? CodeBlock.of("$T.$L", GROUPS, argument.type().getSimpleName())
                : CodeBlock.of("null");
        return CodeBlock.of(
                "new $T($S, $T.$L, $L, $L)",
                PARAMETER,
                argument.name(),
                KIND,
                argument.encoding(),
                group,
                argument.nullable());
    }
}
