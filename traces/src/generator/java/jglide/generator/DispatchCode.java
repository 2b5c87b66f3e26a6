package jglide.generator;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;
import static jglide.generator.Generator.BUFFER;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.stream.IntStream;
import jglide.api.Glide;
import jglide.api.constants.ConstantNames;
import jglide.api.constants.GlideConstant;

/** Writes the loop that turns the words of a {@code TraceBuffer} into calls. */
final class DispatchCode {
    private static final ClassName OUTPUTS = Generator.traces("Outputs");

    private DispatchCode() {}

    static TypeSpec dispatcher(List<Declaration> calls) {
        TypeSpec.Builder type = TypeSpec.classBuilder("Dispatcher")
                .addModifiers(FINAL)
                .addField(Glide.class, "glide", PRIVATE, FINAL)
                .addField(OUTPUTS, "outputs", PRIVATE, FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Glide.class, "glide")
                        .addParameter(OUTPUTS, "outputs")
                        .addCode("this.glide = glide;\nthis.outputs = outputs;")
                        .build())
                .addMethod(loop(calls));
        // A method for each call keeps the loop far below the size at which the JVM stops compiling a method.
        calls.stream().filter(Declaration::traced).forEach(call -> type.addMethod(invoker(call)));
        CatalogueCode.groups(calls).forEach(group -> addConstantTable(type, group));
        return type.build();
    }

    private static MethodSpec loop(List<Declaration> calls) {
        CodeBlock.Builder cases = CodeBlock.builder();
        for (int ordinal = 0; ordinal < calls.size(); ordinal++) {
            if (calls.get(ordinal).traced()) {
                cases.add(
                        "case $L -> $L(calls, words, at);\n",
                        ordinal,
                        calls.get(ordinal).name());
            }
        }
        return entryMethod("run")
                .addParameter(int.class, "end")
                .beginControlFlow("while (at < end)")
                .addCode(
                        "at = switch (words[at]) {\n$>$Ldefault -> at + $T.REMARK_WORDS;\n$<};\n",
                        cases.build(),
                        BUFFER)
                .endControlFlow()
                .build();
    }

    private static MethodSpec invoker(Declaration call) {
        List<Argument> arguments = call.arguments();
        CodeBlock values = CatalogueCode.list(IntStream.range(0, arguments.size())
                .mapToObj(i -> value(arguments.get(i), "words[at + " + (i + 1) + "]")));
        MethodSpec.Builder method =
                entryMethod(call.name()).addModifiers(PRIVATE).returns(int.class);
        if (call.hasResult()) {
            method.addStatement("var result = glide.$L($L)", call.name(), values)
                    .addStatement("outputs.result = $L", call.result().toWord("result"));
        } else {
            method.addStatement("glide.$L($L)", call.name(), values);
        }
        return method.addStatement("return at + $L", 1 + arguments.size()).build();
    }

    private static MethodSpec.Builder entryMethod(String name) {
        return MethodSpec.methodBuilder(name)
                .addParameter(BUFFER, "calls")
                .addParameter(int[].class, "words")
                .addParameter(int.class, "at");
    }

    private static CodeBlock value(Argument argument, String word) {
        if (argument.encoding() == Encoding.CONSTANT) {
            return CodeBlock.of("to$L($L)", argument.type().getSimpleName(), word);
        }
        return argument.nullable()
                ? CodeBlock.of("calls.bytes($L)", word)
                : CodeBlock.of("$L", argument.encoding().fromWord(word));
    }

    /** Makes every value that named flags can combine into once, so that playing a call allocates nothing. */
    private static void addConstantTable(TypeSpec.Builder type, Class<? extends GlideConstant> group) {
        int allFlags = ConstantNames.of(group).values().stream()
                .mapToInt(GlideConstant::value)
                .reduce(0, (a, b) -> a | b);
        String table = "ALL_" + group.getSimpleName();
        type.addField(FieldSpec.builder(ArrayTypeName.of(group), table, PRIVATE, STATIC, FINAL)
                        .initializer("new $T[$L]", group, allFlags + 1)
                        .build())
                .addStaticBlock(
                        CodeBlock.of("for (int i = 0; i < $1L.length; i++) $1L[i] = new $2T(i);\n", table, group))
                .addMethod(MethodSpec.methodBuilder("to" + group.getSimpleName())
                        .addModifiers(PRIVATE, STATIC)
                        .returns(group)
                        .addParameter(int.class, "value")
                        .addStatement(
                                "return value >= 0 && value < $1L.length ? $1L[value] : new $2T(value)", table, group)
                        .build());
    }
}
