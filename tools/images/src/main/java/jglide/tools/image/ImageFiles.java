package jglide.tools.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import org.jspecify.annotations.Nullable;

/** Reads the images that a user names. */
public final class ImageFiles {
    /** Height maps often have a power of two, and one more. A Voodoo's longest side is below 1,024. */
    private static final int LONGEST_SIDE = 4097;

    private ImageFiles() {}

    /** Returns an image with the samples and palette of its file. They are grey or RGB, of up to 16 bits. */
    public static BufferedImage read(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": this is a folder");
        }
        try (InputStream stream = Files.newInputStream(file)) {
            return read(stream, file.toString());
        }
    }

    static BufferedImage read(InputStream stream, String name) throws IOException {
        try (ImageInputStream in = new MemoryCacheImageInputStream(stream)) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new IOException(name + ": this is not a PNG, TGA, BMP, JPEG or TIFF image");
            }
            BufferedImage image = decode(readers.next(), in, name);
            String samples = unusableSamples(image);
            if (samples != null) {
                throw new IOException(name + ": its samples are " + samples
                        + "; save it as grey or RGB, with unsigned integers of 8 or 16 bits");
            }
            return image;
        }
    }

    private static BufferedImage decode(ImageReader reader, ImageInputStream in, String name) throws IOException {
        try {
            reader.setInput(in, true, true);
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) <= LONGEST_SIDE) {
                return reader.read(0);
            }
        } catch (IOException | RuntimeException e) {
            String detail = e.getMessage() == null ? "" : " (" + e.getMessage() + ")";
            throw new IOException(name + ": the image is damaged or cut off" + detail, e);
        } finally {
            reader.dispose();
        }
        throw new IOException(name + ": over a limit: an image may have " + LONGEST_SIDE + " pixels on a side");
    }

    /** Names samples that have no agreed range from black to white, or returns null. */
    private static @Nullable String unusableSamples(BufferedImage image) {
        int bits = image.getSampleModel().getSampleSize(0),
                space = image.getColorModel().getColorSpace().getType();
        if (space != ColorSpace.TYPE_RGB && space != ColorSpace.TYPE_GRAY) {
            return space == ColorSpace.TYPE_CMYK ? "CMYK" : "of another colour space";
        }
        return switch (image.getSampleModel().getDataType()) {
            case DataBuffer.TYPE_FLOAT, DataBuffer.TYPE_DOUBLE -> bits + "-bit floats";
            case DataBuffer.TYPE_SHORT -> "signed 16-bit integers";
            default -> bits > Short.SIZE ? bits + "-bit integers" : null;
        };
    }
}
