/**
 * Turns Glide calls into the register writes that 3dfx's library makes for them.
 *
 * <p>{@link jglide.voodoo.driver.Driver} is one object, written as a chain of classes with one group of calls each:
 * state, textures, the linear frame buffer, drawing and the board. They share only the chip and the drawing state.
 */
@NullMarked
package jglide.voodoo.driver;

import org.jspecify.annotations.NullMarked;
