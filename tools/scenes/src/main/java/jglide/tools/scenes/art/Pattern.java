package jglide.tools.scenes.art;

/** A picture as a function of the place in it. */
@FunctionalInterface
public interface Pattern {
    /** Returns {@code 0xRRGGBB} for a place, each coordinate from 0 up to 1. */
    int color(double u, double v);

    /** Returns a square image, top row first. */
    default int[] paint(int side) {
        int[] image = new int[side * side];
        for (int i = 0; i < image.length; i++) {
            int row = i / side;
            image[i] = color((double) (i % side) / side, (double) row / side);
        }
        return image;
    }
}
