package jglide.bridgegenerator;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import jglide.api.LfbCalls;
import jglide.api.StateCalls;
import jglide.traces.Call;
import jglide.traces.call.CallParameter;
import jglide.traces.call.Kind;

/** Writes the decorators through which the locks follow a program. */
final class WatcherCode {
    private static final Set<Class<?>> STATE = Set.of(StateCalls.class, LfbCalls.class);

    private WatcherCode() {}

    static String stateCopier(List<Export> exports) {
        return """
                package jglide.bridge.lfb;

                import jglide.api.*;
                import jglide.api.constants.*;

                /** Repeats on a second board each call that sets what becomes of a pixel, wherever it lies. */
                abstract class StateCopier extends jglide.traces.ForwardingGlide {
                final Glide copy;

                StateCopier(Glide target, Glide copy) {
                    super(target);
                    this.copy = copy;
                }
                %s}
                """.formatted(methods(
                exports,
                export -> STATE.contains(export.method().getDeclaringClass())
                        && !export.hasReply()
                        && export.call() != Call.grClipWindow,
                export -> forward("copy", export) + forward("super", export)));
    }

    static String vertexWatcher(List<Export> exports) {
        return """
                package jglide.bridge.lfb;

                import jglide.api.*;

                /** Shows a watcher the vertices of all that is drawn. */
                record VertexWatcher(DrawCalls target, java.util.function.Consumer<Vertex> watcher) implements DrawCalls {
                %s}
                """.formatted(methods(
                exports,
                export -> export.call().draws(),
                export -> export.statements(WatcherCode::show) + forward("target", export)));
    }

    private static String show(CallParameter parameter) {
        if (parameter.kind() == Kind.VERTICES) {
            return "for (Vertex corner : " + parameter.name() + ") watcher.accept(corner)";
        }
        return parameter.kind() == Kind.VERTEX ? "watcher.accept(" + parameter.name() + ")" : "";
    }

    private static String methods(List<Export> exports, Predicate<Export> chosen, Function<Export, String> body) {
        return Export.each(
                exports.stream().filter(chosen).toList(),
                export -> "\n" + export.javaOverride() + " {\n" + body.apply(export) + "}\n");
    }

    private static String forward(String target, Export export) {
        return "    " + target + "." + export.call() + "(" + export.list(CallParameter::name) + ");\n";
    }
}
