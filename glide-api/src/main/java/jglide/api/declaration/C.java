package jglide.api.declaration;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** The C type of a parameter or result, where the Java type does not imply it. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.PARAMETER, ElementType.METHOD})
public @interface C {
    /** Returns the type. */
    Type value();

    /** C types that Java lacks. Of an {@code int}, only the bits that the type holds count. */
    enum Type {
        U8,
        U16,
        U32,
        I16,
        /** The address of a pointer to the data, which the C function moves past what it has read. */
        POINTER_TO_POINTER
    }
}
