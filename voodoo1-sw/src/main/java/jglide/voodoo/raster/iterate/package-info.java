/** The stages that start a signal: the iterators, and the colours that come from registers or from the program. */
@NullMarked
package jglide.voodoo.raster.iterate;

import org.jspecify.annotations.NullMarked;
