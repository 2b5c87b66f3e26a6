package jglide.generator;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.STATIC;
import static jglide.generator.TracesGenerator.BUFFER;
import static jglide.generator.TracesGenerator.ROOT;
import static jglide.model.JavaSources.field;

import com.palantir.javapoet.ArrayTypeName;
import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import jglide.api.Glide;
import jglide.api.constants.ConstantNames;
import jglide.api.constants.GlideConstant;
import jglide.model.CallModel;
import jglide.model.JavaSources;
import jglide.model.ParameterModel;

/** Writes the loop that turns the words of a {@code TraceBuffer} into calls. */
final class DispatchCode {
    private DispatchCode() {}

    static TypeSpec dispatcher(List<CallModel> calls) {
        TypeSpec.Builder type = TypeSpec.classBuilder("Dispatcher").addModifiers(FINAL);
        List<CallModel> traced = calls.stream().filter(CallModel::traced).toList();
        type.addMethod(JavaSources.constructor(
                                type,
                                field(ClassName.get(Glide.class), "glide"),
                                field(ClassName.get(ROOT, "Outputs"), "outputs"))
                        .build())
                .addMethod(loop(traced));
        // A method for each call keeps the loop far below the size at which the JVM stops compiling a method.
        traced.forEach(call -> type.addMethod(invoker(call)));
        ConstantCode.constants(calls)
                .map(ParameterModel::group)
                .distinct()
                .forEach(group -> addConstantTable(type, group));
        return type.build();
    }

    private static MethodSpec loop(List<CallModel> calls) {
        MethodSpec.Builder loop = entryMethod("run")
                .addParameter(int.class, "end")
                .beginControlFlow("while (at < end)")
                .beginControlFlow("at = switch (words[at])");
        calls.forEach(call -> loop.addStatement("case $L -> $L(calls, words, at)", call.code(), call.name()));
        return loop.addStatement("default -> at + $T.REMARK_WORDS", BUFFER)
                .endControlFlow("")
                .endControlFlow()
                .build();
    }

    private static MethodSpec invoker(CallModel call) {
        CodeBlock invocation = call.invocation(parameter -> value(
                parameter, CodeBlock.of("words[at + $L]", 1 + call.parameters().indexOf(parameter))));
        MethodSpec.Builder method =
                entryMethod(call.name()).addModifiers(PRIVATE).returns(int.class);
        if (call.hasResult()) {
            method.addStatement(
                    "outputs.result = $L", JavaSources.toWord(call.result(), CodeBlock.of("glide.$L", invocation)));
        } else {
            method.addStatement("glide.$L", invocation);
        }
        return method.addStatement("return at + $L", 1 + call.parameters().size())
                .build();
    }

    private static MethodSpec.Builder entryMethod(String name) {
        return MethodSpec.methodBuilder(name)
                .addParameter(BUFFER, "calls")
                .addParameter(int[].class, "words")
                .addParameter(int.class, "at");
    }

    private static CodeBlock value(ParameterModel parameter, CodeBlock word) {
        return switch (parameter.kind()) {
            case CONSTANT -> CodeBlock.of("to$L($L)", parameter.type().getSimpleName(), word);
            case VERTEX -> CodeBlock.of("calls.vertex($L)", word);
            case VERTICES -> CodeBlock.of("calls.vertices($L)", word);
            case INDICES -> CodeBlock.of("calls.indices($L)", word);
            case TEX_INFO -> CodeBlock.of("calls.texInfo($L)", word);
            case BYTES, BYTES_POINTER ->
                CodeBlock.of(parameter.nullable() ? "calls.bytes($L)" : "calls.bytesOrEmpty($L)", word);
            case STATE, STATE_OUT -> CodeBlock.of("outputs.slot($L)", word);
            case BYTES_OUT -> CodeBlock.of("outputs.bytes($L)", word);
            case U32_OUT -> CodeBlock.of("outputs.toFill(new int[1])");
            case VERSION_OUT, HARDWARE_OUT, PERF_STATS_OUT ->
                CodeBlock.of("outputs.toFill(new $T())", parameter.type());
            case LFB_INFO_OUT -> CodeBlock.of("outputs.lfbInfo");
            default -> JavaSources.fromWord(parameter.kind(), word);
        };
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
