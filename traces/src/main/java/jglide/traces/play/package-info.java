/** Opens the backend on which a trace plays. */
@NullMarked
package jglide.traces.play;

import org.jspecify.annotations.NullMarked;
