package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import javax.imageio.IIOException;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** Reads the images that a user names. */
public final class ImageFiles {
    /** Height maps often have a power of two, and one more. A Voodoo's longest side is below 1,024. */
    private static final int LONGEST_SIDE = 4097;

    private ImageFiles() {}

    /** Returns an image with the samples and palette of its file. */
    public static BufferedImage read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": this is a folder");
        }
        try (InputStream stream = Files.newInputStream(file);
                ImageInputStream in = new MemoryCacheImageInputStream(stream)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException(file + ": this is not a PNG image");
            }
            return decode(readers.next(), in, file);
        }
    }

    /** Returns an image's colours as they are stored, without its alpha or any colour profile. */
    public static BufferedImage readColors(Path file) throws IOException {
        return Pictures.rgb(read(file));
    }

    private static BufferedImage decode(ImageReader reader, ImageInputStream in, Path file) throws IOException {
        try {
            reader.setInput(in, true, true);
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) > LONGEST_SIDE) {
                throw new IOException(file + ": over a limit: an image may have " + LONGEST_SIDE + " pixels on a side");
            }
            return reader.read(0);
        } catch (IIOException | RuntimeException e) {
            throw new IOException(file + ": the image is damaged or cut off (" + e.getMessage() + ")", e);
        } finally {
            reader.dispose();
        }
    }
}
