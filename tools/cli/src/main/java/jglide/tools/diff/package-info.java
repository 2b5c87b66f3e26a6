/** The output of {@code jglide diff}. */
@NullMarked
package jglide.tools.diff;

import org.jspecify.annotations.NullMarked;
