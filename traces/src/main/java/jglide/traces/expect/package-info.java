/** What a trace expects of a call or a frame, and how that is measured. */
@NullMarked
package jglide.traces.expect;

import org.jspecify.annotations.NullMarked;
