/**
 * Glide calls as data. {@link jglide.traces.Call} describes each call, a {@link jglide.traces.TraceBuffer} holds calls,
 * {@link jglide.traces.CapturingGlide} fills one from a program and {@link jglide.traces.Player} makes its calls again.
 */
@NullMarked
package jglide.traces;

import org.jspecify.annotations.NullMarked;
