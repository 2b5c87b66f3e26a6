package jglide.generator;

import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static jglide.model.JavaSources.field;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.lang.reflect.Field;
import jglide.api.Vertex;

/** Writes the enum of a vertex's fields, with the code that touches every field. */
final class VertexCode {
    private VertexCode() {}

    static TypeSpec fields() {
        TypeSpec.Builder type = TypeSpec.enumBuilder("VertexField")
                .addModifiers(PUBLIC)
                .addJavadoc("The fields of a {@link $T}, in C order.", Vertex.class);
        CodeBlock.Builder reads = CodeBlock.builder();
        CodeBlock.Builder writes = CodeBlock.builder();
        MethodSpec.Builder pack = bitsMethod("pack", "Copies the bits of a vertex's fields into an array.");
        MethodSpec.Builder unpack = bitsMethod("unpack", "Fills a vertex from the bits that {@link #pack} gives.");
        CodeBlock.Builder differences = CodeBlock.builder().add("0");
        MethodSpec.Builder keep = MethodSpec.methodBuilder("keep")
                .addJavadoc(
                        "Copies the fields whose bits are set into another vertex, zeroes its others, and returns it.")
                .addModifiers(PUBLIC, STATIC)
                .returns(Vertex.class)
                .addParameter(Vertex.class, "vertex")
                .addParameter(int.class, "fields")
                .addParameter(Vertex.class, "kept");
        int index = 0;
        for (Field field : Vertex.class.getFields()) {
            keep.addStatement("kept.$1L = (fields & $2L) == 0 ? 0 : vertex.$1L", field.getName(), 1 << index);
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
                .addMethod(keep.addStatement("return kept").build())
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
}
