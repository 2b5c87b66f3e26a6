package jglide.generator;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.STATIC;
import static jglide.generator.TracesGenerator.BUFFER;
import static jglide.generator.TracesGenerator.ROOT;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import jglide.api.Glide;
import jglide.model.CallModel;
import jglide.model.JavaSources;
import jglide.model.ParameterModel;

/** Writes a class for each call that turns the words of a {@code TraceBuffer} into that call. */
final class DispatchCode {
    private static final ClassName INVOKER = ClassName.get(ROOT, "Dispatcher", "Invoker");

    private DispatchCode() {}

    static TypeSpec invokers(List<CallModel> calls) {
        MethodSpec.Builder create = MethodSpec.methodBuilder("create")
                .addModifiers(STATIC)
                .returns(INVOKER)
                .addParameter(int.class, "code")
                .beginControlFlow("switch (code)");
        calls.stream()
                .filter(CallModel::traced)
                .forEach(call -> create.addCode("case $L: return $L;\n", call.code(), invoker(call)));
        create.addStatement(
                "default: throw new $T($S + code)", IllegalArgumentException.class, "no traced call has the code ");
        return TypeSpec.classBuilder("Invokers")
                .addModifiers(FINAL)
                .addMethod(create.endControlFlow().build())
                .build();
    }

    private static TypeSpec invoker(CallModel call) {
        CodeBlock invocation = call.invocation(parameter -> value(
                parameter, CodeBlock.of("words[at + $L]", 1 + call.parameters().indexOf(parameter))));
        MethodSpec.Builder method = MethodSpec.methodBuilder("invoke")
                .addAnnotation(Override.class)
                .returns(int.class)
                .addParameter(Glide.class, "glide")
                .addParameter(ClassName.get(ROOT, "Outputs"), "outputs")
                .addParameter(BUFFER, "calls")
                .addParameter(int[].class, "words")
                .addParameter(int.class, "at");
        if (call.hasResult()) {
            method.addStatement(
                    "outputs.result = $L", JavaSources.toWord(call.result(), CodeBlock.of("glide.$L", invocation)));
        } else {
            method.addStatement("glide.$L", invocation);
        }
        method.addStatement("return at + $L", 1 + call.parameters().size());
        return TypeSpec.anonymousClassBuilder("")
                .superclass(INVOKER)
                .addMethod(method.build())
                .build();
    }

    private static CodeBlock value(ParameterModel parameter, CodeBlock word) {
        return switch (parameter.kind()) {
            case CONSTANT -> CodeBlock.of("new $T($L)", parameter.type(), word);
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
}
