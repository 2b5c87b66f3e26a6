/** The fog table, which turns W into a density. */
@NullMarked
package jglide.voodoo.raster.fog;

import org.jspecify.annotations.NullMarked;
