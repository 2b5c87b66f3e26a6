/** The terrain of the Glide build of <i>The Elder Scrolls Adventures: Redguard</i>, from world inputs to Glide calls. */
@NullMarked
package jglide.tools.scenes.terrain;

import org.jspecify.annotations.NullMarked;
