/** A TMU's way to a sample: choose the level, divide by W, find the texels, and filter them. */
@NullMarked
package jglide.voodoo.raster.texture;

import org.jspecify.annotations.NullMarked;
