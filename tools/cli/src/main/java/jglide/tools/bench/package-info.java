/** Times traces that are held in memory. */
@NullMarked
package jglide.tools.bench;

import org.jspecify.annotations.NullMarked;
