package jglide.api.declaration;

import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import java.util.List;

/** Declares how many bytes a pointer points at. A Java array knows its length, but C and other tools' captures do not. */
@Documented
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.PARAMETER)
public @interface Size {
    /** Returns the rule that gives the size. */
    Rule value();

    /** A way to compute a size from other parameters of the same call. */
    enum Rule {
        /** 64 bytes. */
        FOG_TABLE,
        /** 112 bytes. */
        NCC_TABLE,
        /** A palette or an NCC table. */
        TABLE("type"),
        /** All the levels that a {@code TexInfo} describes. */
        TEXTURE("info"),
        /** One level of a texture. */
        LEVEL("lod", "aspect", "format"),
        /** Some rows of one level. */
        ROWS("lod", "aspect", "format", "firstRow", "lastRow"),
        /** All the levels of a managed texture. */
        MANAGED("id"),
        /** One level of a managed texture. */
        MANAGED_LEVEL("id", "lod"),
        /** A rectangle of pixels. */
        REGION("stride", "height");

        private final List<String> inputs;

        Rule(String... inputs) {
            this.inputs = List.of(inputs);
        }

        /** Returns the names of the parameters that the size depends on. */
        public List<String> inputs() {
            return inputs;
        }
    }
}
