/** What the stages of the pixel pipeline work on. */
@NullMarked
package jglide.voodoo.raster.data;

import org.jspecify.annotations.NullMarked;
