/** Derives, while the project is built, the code that needs a line for every call of {@link jglide.api.Glide}. */
@NullMarked
package jglide.generator;

import org.jspecify.annotations.NullMarked;
