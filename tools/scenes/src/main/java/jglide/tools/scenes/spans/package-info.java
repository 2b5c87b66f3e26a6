/** Light that Glide cannot interpolate by itself: it is scan-converted here, and multiplied into the picture. */
@NullMarked
package jglide.tools.scenes.spans;

import org.jspecify.annotations.NullMarked;
