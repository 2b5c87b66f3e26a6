/** Makes traces out of traces: cuts frames out, and renews expectations. */
@NullMarked
package jglide.traces.edit;

import org.jspecify.annotations.NullMarked;
