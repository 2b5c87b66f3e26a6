/** Noise and colour ramps, from which the scenes paint their textures and shape their land. */
@NullMarked
package jglide.tools.scenes.art;

import org.jspecify.annotations.NullMarked;
