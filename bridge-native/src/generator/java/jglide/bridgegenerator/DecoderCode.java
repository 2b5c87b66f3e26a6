package jglide.bridgegenerator;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;
import static jglide.bridgegenerator.BridgeGenerator.CHANNEL;
import static jglide.model.JavaSources.field;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.lang.reflect.Field;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.List;
import jglide.api.Glide;
import jglide.api.Vertex;
import jglide.api.declaration.Kind;
import jglide.model.CallModel;
import jglide.model.JavaSources;
import jglide.model.ParameterModel;

/** Writes the classes that turn the ring's words back into calls. */
final class DecoderCode {
    private static final ClassName ARGUMENTS = ClassName.get(CHANNEL, "Arguments"),
            REPLY = ClassName.get(CHANNEL, "CallReply");

    private DecoderCode() {}

    static TypeSpec decoder(List<CallModel> calls) {
        TypeSpec.Builder type = TypeSpec.classBuilder("CallDecoder").addModifiers(PUBLIC, FINAL);
        type.addMethod(JavaSources.constructor(
                        type, field(ClassName.get(Glide.class), "glide"), field(ARGUMENTS, "in"), field(REPLY, "out"))
                .addModifiers(PUBLIC)
                .build());
        MethodSpec.Builder decode = MethodSpec.methodBuilder("decode")
                .addJavadoc("Reads all the arguments of the call with this code, and only then makes it.")
                .addModifiers(PUBLIC)
                .addParameter(int.class, "code")
                .addException(IOException.class)
                .beginControlFlow("switch (code)");
        for (CallModel call : calls) {
            decode.addStatement("case $L -> $L()", call.code(), call.name());
            type.addMethod(method(call));
        }
        decode.addStatement(
                "default -> throw $T.damaged($S + code)", ClassName.get(CHANNEL, "RingChannel"), "there is no call ");
        return type.addMethod(decode.endControlFlow().build()).build();
    }

    /** The stores go from the last field down, so that one test of the buffer's limit serves all. */
    static TypeSpec vertexDecoder() {
        MethodSpec.Builder decode = MethodSpec.methodBuilder("decode")
                .addModifiers(STATIC)
                .addParameter(IntBuffer.class, "words")
                .addParameter(int.class, "at")
                .addParameter(Vertex.class, "vertex");
        Field[] fields = Vertex.class.getFields();
        for (int i = fields.length - 1; i >= 0; i--) {
            decode.addStatement("vertex.$L = Float.intBitsToFloat(words.get(at + $L))", fields[i].getName(), i);
        }
        return TypeSpec.classBuilder("VertexDecoder")
                .addModifiers(FINAL)
                .addMethod(decode.build())
                .build();
    }

    private static MethodSpec method(CallModel call) {
        MethodSpec.Builder method =
                MethodSpec.methodBuilder(call.name()).addModifiers(PRIVATE).addException(IOException.class);
        if (call.has(Kind.VERTEX)) {
            method.addStatement("int slots = in.word()");
        }
        // The indices follow from the vertices, so they come last.
        call.parameters().stream()
                .sorted(Comparator.comparing(parameter -> parameter.kind() == Kind.INDICES))
                .forEach(parameter -> method.addStatement("var $L = $L", parameter.variable(), read(call, parameter)));
        CodeBlock invocation = CodeBlock.of("glide.$L", call.invocation());
        if (call.hasReply()) {
            method.addStatement("out.begin()");
        }
        method.addStatement(call.hasResult() ? "out.put($L)" : "$L", invocation);
        call.parameters().stream()
                .filter(parameter -> parameter.kind().isOutput())
                .forEach(parameter -> method.addStatement("out.put($L)", parameter.variable()));
        return method.build();
    }

    private static CodeBlock read(CallModel call, ParameterModel parameter) {
        return switch (parameter.kind()) {
            case BOOL, U8, U16, U32, I16, I32, F32 -> JavaSources.fromWord(parameter.kind(), CodeBlock.of("in.word()"));
            case CONSTANT -> CodeBlock.of("new $T(in.word())", parameter.type());
            case VERTEX ->
                CodeBlock.of(
                        "in.vertex(slots, $L)", call.parametersOf(Kind.VERTEX).indexOf(parameter));
            case VERTICES -> CodeBlock.of("in.vertices()");
            case INDICES -> CodeBlock.of("in.indices()");
            case TEX_INFO -> CodeBlock.of("in.texInfo()");
            case BYTES, BYTES_POINTER -> CodeBlock.of(parameter.nullable() ? "in.bytesOrNull()" : "in.bytes()");
            case STATE -> CodeBlock.of("in.state()");
            case CALLBACK -> CodeBlock.of("out.errors()");
            case BYTES_OUT -> CodeBlock.of("new byte[in.length()]");
            case U32_OUT -> CodeBlock.of("new int[1]");
            default -> CodeBlock.of("new $T()", parameter.type());
        };
    }
}
