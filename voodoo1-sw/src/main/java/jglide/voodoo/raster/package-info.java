/** The renderer: it queues primitives, sorts them into bands of rows, and has threads draw the bands. */
@NullMarked
package jglide.voodoo.raster;

import org.jspecify.annotations.NullMarked;
