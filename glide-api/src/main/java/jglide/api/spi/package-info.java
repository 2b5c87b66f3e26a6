/** What an implementation of Glide provides, and the parts of one that need no chip. */
@NullMarked
package jglide.api.spi;

import org.jspecify.annotations.NullMarked;
