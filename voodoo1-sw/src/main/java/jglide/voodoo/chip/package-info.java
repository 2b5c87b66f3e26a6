/** The SST-1 as its bus sees it: registers and memory. It knows nothing of Glide. */
@NullMarked
package jglide.voodoo.chip;

import org.jspecify.annotations.NullMarked;
