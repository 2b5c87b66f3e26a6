package jglide.voodoo.inspect;

/**
 * A copy of the frame buffer, top row first.
 *
 * @param width the pixels in a row
 * @param height the rows
 * @param buffer where the colours are from
 * @param auxHoldsAlpha whether the auxiliary buffer was last written with alpha rather than depth
 * @param color RGB 565
 * @param aux the auxiliary buffer
 */
public record Picture(int width, int height, ColorBuffer buffer, boolean auxHoldsAlpha, short[] color, short[] aux) {}
