/**
 * Looks inside the software card: its buffers, state and textures, a triangle's fixed-point planes, and every value that
 * the pipeline computes for a pixel. Start at {@link jglide.voodoo.inspect.Inspector}.
 */
@NullMarked
package jglide.voodoo.inspect;

import org.jspecify.annotations.NullMarked;
