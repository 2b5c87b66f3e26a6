/** The tests that a fragment can fail: depth, alpha and chroma key. */
@NullMarked
package jglide.voodoo.raster.depth;

import org.jspecify.annotations.NullMarked;
