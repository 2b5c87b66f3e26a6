/** Reads a user's own terrain. Each failure is an {@link java.io.IOException} that names the file, place and cause. */
@NullMarked
package jglide.tools.scenes.input;

import org.jspecify.annotations.NullMarked;
