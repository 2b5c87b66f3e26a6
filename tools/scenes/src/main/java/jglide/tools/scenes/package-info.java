/** Programs that draw through the Glide interface alone, on art that they generate. */
@NullMarked
package jglide.tools.scenes;

import org.jspecify.annotations.NullMarked;
