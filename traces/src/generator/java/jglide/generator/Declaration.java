package jglide.generator;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import jglide.api.C;
import jglide.api.DrawCalls;
import jglide.api.Glide;
import jglide.api.Untraced;

/** One call, as the {@link Glide} interface declares it. */
record Declaration(Method method, List<Argument> arguments) {
    /** Returns the calls in the order of their names. */
    static List<Declaration> all() {
        return Arrays.stream(Glide.class.getMethods())
                .sorted(Comparator.comparing(Method::getName))
                .map(method -> new Declaration(
                        method,
                        Arrays.stream(method.getParameters()).map(Argument::of).toList()))
                .toList();
    }

    String name() {
        return method.getName();
    }

    boolean traced() {
        return !method.isAnnotationPresent(Untraced.class);
    }

    boolean draws() {
        return method.getDeclaringClass() == DrawCalls.class;
    }

    boolean downloads() {
        return name().contains("Download");
    }

    boolean hasResult() {
        return method.getReturnType() != void.class;
    }

    Encoding result() {
        return Encoding.of(method.getReturnType(), false, method.getAnnotation(C.class));
    }
}
