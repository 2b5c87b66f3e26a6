/** The file formats of traces. Start with {@link jglide.traces.format.TraceFiles}. */
@NullMarked
package jglide.traces.format;

import org.jspecify.annotations.NullMarked;
