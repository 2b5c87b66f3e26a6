package jglide.bridgegenerator;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PUBLIC;
import static jglide.bridgegenerator.BridgeGenerator.BACKEND;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import javax.lang.model.element.Modifier;
import jglide.api.Glide;
import jglide.api.Vertex;
import jglide.api.declaration.Effect;
import jglide.api.declaration.Kind;
import jglide.model.CallModel;
import jglide.model.JavaSources;
import jglide.model.ParameterModel;

/** Writes the JNA backend's view of a native library, and the {@code Glide} that lays arguments out for it. */
final class BindingCode {
    private static final ClassName FUNCTIONS = ClassName.get(BACKEND, "Functions");

    private BindingCode() {}

    static TypeSpec functions(List<CallModel> calls) {
        TypeSpec.Builder type = TypeSpec.interfaceBuilder(FUNCTIONS);
        calls.forEach(
                call -> type.addMethod(function(call).addModifiers(ABSTRACT).build()));
        return type.build();
    }

    static TypeSpec directFunctions(List<CallModel> calls) {
        TypeSpec.Builder type =
                TypeSpec.classBuilder("DirectFunctions").addModifiers(FINAL).addSuperinterface(FUNCTIONS);
        calls.forEach(call -> type.addMethod(function(call)
                .addAnnotation(Override.class)
                .addModifiers(Modifier.NATIVE)
                .build()));
        return type.build();
    }

    static TypeSpec marshalling(List<CallModel> calls) {
        TypeSpec.Builder type =
                TypeSpec.classBuilder("MarshallingGlide").addModifiers(ABSTRACT).addSuperinterface(Glide.class);
        FieldSpec library = FieldSpec.builder(FUNCTIONS, "library", FINAL).build();
        FieldSpec scratch = FieldSpec.builder(ClassName.get(BACKEND, "Scratch"), "scratch", FINAL)
                .build();
        type.addMethod(JavaSources.constructor(type, library, scratch).build())
                .addMethod(guard("hasWindow").build())
                .addMethod(guard("isPolygon")
                        .addParameter(int.class, "count")
                        .addParameter(int[].class, "indices")
                        .addParameter(Vertex[].class, "vertices")
                        .build());
        calls.stream().filter(call -> !call.has(Kind.CALLBACK)).forEach(call -> type.addMethod(method(call)));
        return type.build();
    }

    private static MethodSpec.Builder guard(String name) {
        return MethodSpec.methodBuilder(name)
                .addModifiers(ABSTRACT)
                .returns(boolean.class)
                .addParameter(String.class, "call");
    }

    private static MethodSpec.Builder function(CallModel call) {
        MethodSpec.Builder function = MethodSpec.methodBuilder(call.name())
                .addModifiers(PUBLIC)
                .returns(call.hasResult() ? type(call.result()) : void.class);
        call.parameters().forEach(parameter -> function.addParameter(type(parameter.kind()), parameter.name()));
        return function;
    }

    /** A pointer is a long, which JNA passes without looking into an object. */
    private static Class<?> type(Kind kind) {
        return switch (kind) {
            case BOOL, U8, U16, U32, I16, I32, CONSTANT -> int.class;
            case F32 -> float.class;
            default -> long.class;
        };
    }

    private static MethodSpec method(CallModel call) {
        MethodSpec.Builder method = call.override();
        String indices = call.has(Kind.INDICES) ? "indices" : "null";
        if (!call.hasResult() && (call.does(Effect.DRAW) || call.does(Effect.PAINT) || call.does(Effect.SWAP))) {
            method.addStatement("if (!hasWindow($S)) return", call.name());
        }
        if (call.has(Kind.VERTICES)) {
            method.addStatement("if (!isPolygon($S, count, $L, vertices)) return", call.name(), indices);
        }
        method.addStatement("scratch.begin()");
        call.parameters()
                .forEach(parameter -> method.addStatement("var $L = $L", passed(parameter), pass(parameter, indices)));
        method.addStatement(
                call.hasResult() ? "var result = library.$L" : "library.$L", call.invocation(BindingCode::passed));
        call.parameters().stream()
                .filter(parameter -> parameter.kind().isOutput())
                .forEach(parameter ->
                        method.addStatement("scratch.read($L, $L)", passed(parameter), parameter.variable()));
        if (call.hasResult()) {
            method.addStatement(call.result() == Kind.BOOL ? "return result != 0" : "return result");
        }
        return method.build();
    }

    private static CodeBlock passed(ParameterModel parameter) {
        return CodeBlock.of("$NInC", parameter.name());
    }

    private static CodeBlock pass(ParameterModel parameter, String indices) {
        CodeBlock value = parameter.variable();
        return switch (parameter.kind()) {
            case BOOL, U8, U16, U32, I16, I32, CONSTANT -> JavaSources.toWord(parameter.kind(), value);
            case F32 -> value;
            case INDICES -> CodeBlock.of("scratch.firstIndices(count)");
            case VERTICES -> CodeBlock.of("scratch.polygon(count, $L, $L)", indices, value);
            case VERTEX, TEX_INFO, BYTES, STATE, BYTES_OUT, LFB_INFO_OUT -> CodeBlock.of("scratch.put($L)", value);
            case BYTES_POINTER -> CodeBlock.of("scratch.pointerTo(scratch.put($L))", value);
            default -> CodeBlock.of("scratch.structure()");
        };
    }
}
