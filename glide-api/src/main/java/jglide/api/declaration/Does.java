package jglide.api.declaration;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/**
 * Declares what a call does. On an interface, it holds for each call that has none of its own. A call that has neither
 * a result nor an output must have one, even if it is empty.
 */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.METHOD, ElementType.TYPE})
public @interface Does {
    /** Returns the effects. */
    Effect[] value();
}
