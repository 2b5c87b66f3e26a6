/** The stages between 8-bit channels and frame buffer memory: reading and widening, dithering and writing. */
@NullMarked
package jglide.voodoo.raster.output;

import org.jspecify.annotations.NullMarked;
