/** Nearly per-pixel point lights, computed at the ends of short spans, after DaggerXL's software renderer. */
@NullMarked
package jglide.tools.scenes.dungeon;

import org.jspecify.annotations.NullMarked;
