/** Describes the parameters of Glide calls, and spells them. */
@NullMarked
package jglide.traces.call;

import org.jspecify.annotations.NullMarked;
