/**
 * Turns triangles into pixels. {@link jglide.voodoo.raster.Renderer} sorts them into bands of rows; in each band a
 * thread scans them into batches and runs the state's {@linkplain jglide.voodoo.raster.stage stages} over each batch.
 */
@NullMarked
package jglide.voodoo.raster;

import org.jspecify.annotations.NullMarked;
