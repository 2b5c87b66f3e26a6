package jglide.bridgegenerator;

import static javax.lang.model.element.Modifier.ABSTRACT;
import static javax.lang.model.element.Modifier.FINAL;
import static jglide.model.JavaSources.field;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterizedTypeName;
import com.palantir.javapoet.TypeSpec;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import jglide.api.DrawCalls;
import jglide.api.Glide;
import jglide.api.LfbCalls;
import jglide.api.StateCalls;
import jglide.api.Vertex;
import jglide.api.declaration.Effect;
import jglide.api.declaration.Kind;
import jglide.model.CallModel;
import jglide.model.JavaSources;
import jglide.traces.ForwardingGlide;

/** Writes the decorators through which the locks follow a program. */
final class WatcherCode {
    private static final Set<Class<?>> STATE = Set.of(StateCalls.class, LfbCalls.class);

    private WatcherCode() {}

    static TypeSpec stateCopier(List<CallModel> calls) {
        TypeSpec.Builder type = TypeSpec.classBuilder("StateCopier")
                .addJavadoc("Repeats on a second board each call that sets what becomes of a pixel, wherever it lies.")
                .addModifiers(ABSTRACT)
                .superclass(ForwardingGlide.class)
                .addField(Glide.class, "copy", FINAL)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Glide.class, "target")
                        .addParameter(Glide.class, "copy")
                        .addStatement("super(target)")
                        .addStatement("this.copy = copy")
                        .build());
        for (CallModel call : calls) {
            if (STATE.contains(call.method().getDeclaringClass())
                    && !call.hasReply()
                    && !call.name().equals("grClipWindow")) {
                type.addMethod(call.override()
                        .addStatement(call.forwardTo("copy"))
                        .addStatement(call.forwardTo("super"))
                        .build());
            }
        }
        return type.build();
    }

    static TypeSpec vertexWatcher(List<CallModel> calls) {
        TypeSpec.Builder type = TypeSpec.classBuilder("VertexWatcher")
                .addJavadoc("Shows a watcher the vertices of all that is drawn.")
                .addModifiers(FINAL)
                .addSuperinterface(DrawCalls.class);
        FieldSpec watcher = field(ParameterizedTypeName.get(Consumer.class, Vertex.class), "watcher");
        type.addMethod(JavaSources.constructor(type, field(ClassName.get(DrawCalls.class), "target"), watcher)
                .build());
        calls.stream().filter(call -> call.does(Effect.DRAW)).forEach(call -> {
            MethodSpec.Builder method = call.override();
            call.parametersOf(Kind.VERTEX)
                    .forEach(vertex -> method.addStatement("watcher.accept($L)", vertex.variable()));
            call.parametersOf(Kind.VERTICES)
                    .forEach(array -> method.addStatement(
                            "for ($T corner : $L) watcher.accept(corner)", Vertex.class, array.variable()));
            type.addMethod(method.addStatement(call.forwardTo("target")).build());
        });
        return type.build();
    }
}
