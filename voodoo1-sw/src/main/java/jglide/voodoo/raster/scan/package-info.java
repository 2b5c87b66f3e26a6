/** Scan conversion: the stages that turn primitives into the spans, chunks and lanes of a batch. */
@NullMarked
package jglide.voodoo.raster.scan;

import org.jspecify.annotations.NullMarked;
