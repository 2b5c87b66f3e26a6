/** The arithmetic of the combine units, of fog and of blending. Each stage computes one channel. */
@NullMarked
package jglide.voodoo.raster.combine;

import org.jspecify.annotations.NullMarked;
