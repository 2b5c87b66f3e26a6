/** Records a program's calls as a trace. */
@NullMarked
package jglide.traces.record;

import org.jspecify.annotations.NullMarked;
