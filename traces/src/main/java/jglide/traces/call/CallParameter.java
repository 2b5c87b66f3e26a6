package jglide.traces.call;

import jglide.api.declaration.Kind;
import jglide.api.declaration.Size;
import jglide.traces.Call;
import org.jspecify.annotations.Nullable;

/**
 * A parameter of a {@link Call}.
 *
 * @param name its name in the Java interface, and its key in a text trace
 * @param kind what it holds
 * @param group the constants that it takes, if it is of the kind {@link Kind#CONSTANT}
 * @param nullable whether a program may pass a null pointer
 * @param size the rule for the size of the data that the call reads or fills through it, or null
 */
public record CallParameter(
        String name, Kind kind, @Nullable ConstantGroup group, boolean nullable, Size.@Nullable Rule size) {}
