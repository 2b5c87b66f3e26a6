/** The JVM's end of {@code libglide2x.so}: it carries out the calls of the program that started it. */
@NullMarked
package jglide.bridge;

import org.jspecify.annotations.NullMarked;
