/**
 * Turns a state into a list of steps. It works backwards from what is stored, so a value that the state never uses is
 * never computed, and it allocates nothing, so a new state costs less than a small triangle.
 */
@NullMarked
package jglide.voodoo.raster.plan;

import org.jspecify.annotations.NullMarked;
