/** Starts native programs on {@code libglide2x.so}. */
@NullMarked
package jglide.tools.program;

import org.jspecify.annotations.NullMarked;
