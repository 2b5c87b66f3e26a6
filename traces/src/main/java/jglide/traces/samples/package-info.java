/** Traces that come with the library. */
@NullMarked
package jglide.traces.samples;

import org.jspecify.annotations.NullMarked;
