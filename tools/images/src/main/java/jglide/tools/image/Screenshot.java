package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;

/**
 * A picture that a user brings to compare with frames. Its alpha and any colour profile are ignored.
 *
 * @param name what messages call it
 * @param image its colours
 */
public record Screenshot(String name, BufferedImage image) {
    /**
     * The most that one pixel adds to a frame's score. With this cap, a wrong wall weighs no more than a wall that has
     * moved, while a picture that is slightly off everywhere still comes nearest to its own frame.
     */
    static final int MAX_COST = 24;

    /** Reads an image file. */
    public static Screenshot read(Path file) throws IOException {
        return new Screenshot(file.toString(), Pictures.rgb(ImageFiles.read(file)));
    }

    /** Reads the bytes of an image file. */
    public static Screenshot read(byte[] file, String name) throws IOException {
        return new Screenshot(name, Pictures.rgb(ImageFiles.read(new ByteArrayInputStream(file), name)));
    }

    /** Returns whether its size is a whole multiple of a frame's. */
    public boolean fits(int frameWidth, int frameHeight) {
        return MatchRules.fits(image, frameWidth, frameHeight);
    }

    /** Returns how badly one pixel of a frame that it fits, as {@code 0xRRGGBB}, matches it. The best is 0. */
    public int cost(int x, int y, int frameWidth, int frameHeight, int color) {
        int column = x * (image.getWidth() / frameWidth), row = y * (image.getHeight() / frameHeight);
        return Math.min(MAX_COST, MatchRules.distance(Pictures.pixels(image)[row * image.getWidth() + column], color));
    }
}
