/** The work of {@code jglide check}. */
@NullMarked
package jglide.tools.check;

import org.jspecify.annotations.NullMarked;
