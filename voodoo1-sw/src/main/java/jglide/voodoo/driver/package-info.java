/**
 * Turns Glide calls into the register writes that 3dfx's library makes for them.
 *
 * <p>{@link jglide.voodoo.driver.Driver} holds five parts, one for each group of calls: the board, state, textures, the
 * linear frame buffer and drawing. They share the chip, the drawing state and the checks of arguments.
 */
@NullMarked
package jglide.voodoo.driver;

import org.jspecify.annotations.NullMarked;
