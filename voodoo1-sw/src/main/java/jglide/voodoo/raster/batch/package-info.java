/** The fragments that go through the pipeline together, and what every stage has in common. */
@NullMarked
package jglide.voodoo.raster.batch;

import org.jspecify.annotations.NullMarked;
