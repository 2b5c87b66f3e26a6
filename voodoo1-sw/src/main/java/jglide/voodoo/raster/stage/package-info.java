/**
 * The stages of the pixel pipeline. Each is a plain loop over a batch; where it pays, a nested {@code Twin} does the
 * same with the Vector API.
 *
 * <p>The JIT vectorises a plain loop over 16-bit planes only if it shifts right nothing but what it has just loaded, so
 * some take two passes. A twin's loop is straight-line code, because a helper that takes or returns a vector may box
 * it. A twin may write a vector's length past its range, so no stage writes a plane that it reads.
 */
@NullMarked
package jglide.voodoo.raster.stage;

import org.jspecify.annotations.NullMarked;
