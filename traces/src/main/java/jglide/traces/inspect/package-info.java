/** Looks into traces: lists, counts and compares them. */
@NullMarked
package jglide.traces.inspect;

import org.jspecify.annotations.NullMarked;
