package jglide.bridgegenerator;

import static java.util.stream.Collectors.joining;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import jglide.api.Glide;
import jglide.traces.Call;
import jglide.traces.call.CallParameter;
import jglide.traces.call.Kind;

/** A call that is a function in C. */
record Export(Call call, Method method) {
    static List<Export> all() {
        return Arrays.stream(Glide.class.getMethods())
                .map(method -> new Export(Call.valueOf(method.getName()), method))
                // These two stand for the use of a pointer.
                .filter(export -> export.call != Call.lfbStore && export.call != Call.lfbLoad)
                .sorted(Comparator.comparing(Export::call))
                .toList();
    }

    boolean has(Kind kind) {
        return call.parameters().stream().anyMatch(parameter -> parameter.kind() == kind);
    }

    /** Returns the single vertices, which travel ahead of the call. */
    List<CallParameter> vertices() {
        return call.parameters().stream()
                .filter(parameter -> parameter.kind() == Kind.VERTEX)
                .toList();
    }

    boolean hasResult() {
        return call.result() != null;
    }

    /** Returns whether the program must wait for what the call gives. */
    boolean hasReply() {
        return hasResult() || call.parameters().stream().anyMatch(Export::isOutput);
    }

    static boolean isOutput(CallParameter parameter) {
        return parameter.kind().name().endsWith("_OUT");
    }

    /** Joins what a function makes of each parameter with commas. */
    String list(Function<CallParameter, String> item) {
        return call.parameters().stream().map(item).collect(joining(", "));
    }

    /** Puts what a function makes of each parameter, if anything, on a line of a function's body. */
    String statements(Function<CallParameter, String> statement) {
        return call.parameters().stream()
                .map(statement)
                .filter(text -> !text.isEmpty())
                .map(text -> "    " + text + ";\n")
                .collect(joining());
    }

    String javaType(CallParameter parameter) {
        return method.getParameterTypes()[call.parameters().indexOf(parameter)].getSimpleName();
    }

    /** Returns the head of a Java method that implements the call. */
    String javaOverride() {
        return "@Override\npublic " + method.getReturnType().getSimpleName() + " " + call + "("
                + list(parameter -> javaType(parameter) + " " + parameter.name()) + ")";
    }

    static <T> String each(List<T> items, Function<T, String> code) {
        return items.stream().map(code).collect(joining());
    }
}
