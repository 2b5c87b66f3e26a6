package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.IIOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.ImageWriteParam;
import javax.imageio.ImageWriter;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Reads and writes PNG. */
public final class Png {
    /** The longest side of an image that is read. A Voodoo's is below 1,024. */
    private static final int LONGEST_SIDE = 4096;

    /** Deflate level 2 of 9. Dithered frames shrink little more at higher levels. */
    private static final float QUALITY = 7 / 9f;

    private Png() {}

    /** Returns an image as a PNG file. */
    public static byte[] encode(BufferedImage image) throws IOException {
        ImageWriter writer = ImageIO.getImageWritersByFormatName("png").next();
        ImageWriteParam settings = writer.getDefaultWriteParam();
        settings.setCompressionMode(ImageWriteParam.MODE_EXPLICIT);
        settings.setCompressionQuality(QUALITY);
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(png)) {
            writer.setOutput(out);
            writer.write(null, new IIOImage(image, null, null), settings);
        }
        return png.toByteArray();
    }

    /** Reads a file's colours as they are stored, without its alpha or any colour profile. */
    public static BufferedImage read(Path file) throws IOException {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (InputStream stream = Files.newInputStream(file);
                ImageInputStream in = new MemoryCacheImageInputStream(stream)) {
            reader.setInput(in, true, true);
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) > LONGEST_SIDE) {
                throw new IOException(file + ": over a limit: an image may have " + LONGEST_SIDE + " pixels on a side");
            }
            return Pictures.rgb(reader.read(0));
        } catch (IIOException e) {
            throw new IOException(file + ": this is no PNG, or a damaged one: " + e.getMessage(), e);
        }
    }
}
