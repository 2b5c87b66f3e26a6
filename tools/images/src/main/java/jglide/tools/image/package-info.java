/** Frames as images. */
@NullMarked
package jglide.tools.image;

import org.jspecify.annotations.NullMarked;
