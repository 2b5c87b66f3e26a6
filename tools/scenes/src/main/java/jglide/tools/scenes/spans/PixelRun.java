package jglide.tools.scenes.spans;

/** Pixels of one row where one polygon is in front. Its three values are those of the corners' colour. */
public final class PixelRun {
    /** The number that the polygon was added with. */
    public int tag;

    /** The row, the first pixel, and the pixel after the last. */
    public int y, from, to;

    /** The three values and 1/z, at the centre of the first pixel. */
    public double first, second, third, oow;

    /** How much each changes from one pixel to the next. */
    public double firstStep, secondStep, thirdStep, oowStep;

    PixelRun() {}
}
