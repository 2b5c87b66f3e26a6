/** The output of {@code jglide info}. */
@NullMarked
package jglide.tools.info;

import org.jspecify.annotations.NullMarked;
