package jglide.generator;

import java.lang.reflect.Parameter;
import jglide.api.C;
import jglide.api.Out;
import org.jspecify.annotations.Nullable;

/** One parameter of a call. */
record Argument(String name, Class<?> type, Encoding encoding, boolean nullable) {
    static Argument of(Parameter parameter) {
        Class<?> type = parameter.getType();
        return new Argument(
                parameter.getName(),
                type,
                Encoding.of(type, parameter.isAnnotationPresent(Out.class), parameter.getAnnotation(C.class)),
                parameter.getAnnotatedType().isAnnotationPresent(Nullable.class));
    }
}
