/** What the chip hands to the renderer: primitives, and the state in which they are drawn. */
@NullMarked
package jglide.voodoo.raster.primitive;

import org.jspecify.annotations.NullMarked;
