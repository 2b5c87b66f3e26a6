/** Coloured point lights computed at vertices, after Steve McCrea's proposal of 1995. */
@NullMarked
package jglide.tools.scenes.torches;

import org.jspecify.annotations.NullMarked;
