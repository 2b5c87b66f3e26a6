/**
 * Turns a mode into a pipeline. The classes for the chip's units wire up all that the registers describe, and
 * {@link jglide.voodoo.raster.plan.Schedule} then keeps only the stages whose outputs reach a test or a buffer.
 */
@NullMarked
package jglide.voodoo.raster.plan;

import org.jspecify.annotations.NullMarked;
