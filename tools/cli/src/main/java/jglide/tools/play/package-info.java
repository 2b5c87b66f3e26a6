/** Plays a trace for a command. */
@NullMarked
package jglide.tools.play;

import org.jspecify.annotations.NullMarked;
