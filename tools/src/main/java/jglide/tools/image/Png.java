package jglide.tools.image;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;

/** Writes PNG: 16-bit grey as it is, and any other image as RGB. */
public final class Png {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final int HEADER_BYTES = 13;

    /** The bits of a sample, and then the colour type. */
    private static final short GREY_16 = 16 << 8, RGB_8 = 8 << 8 | 2;

    private Png() {}

    /** Returns an image as a PNG file. */
    public static byte[] encode(BufferedImage image) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        writeHead(out, image);
        writeChunk(out, "IDAT", compress(image));
        writeChunk(out, "IEND");
        return out.toByteArray();
    }

    static void writeHead(OutputStream out, BufferedImage image) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES)
                .putInt(image.getWidth())
                .putInt(image.getHeight())
                .putShort(isGrey(image) ? GREY_16 : RGB_8);
        out.write(SIGNATURE);
        writeChunk(out, "IHDR", header);
    }

    static ByteBuffer compress(BufferedImage image) {
        int width = image.getWidth();
        if (isGrey(image)) {
            return PngRows.compress(
                    image.getRaster().getSamples(0, 0, width, image.getHeight(), 0, (int[]) null), width, 2);
        }
        return PngRows.compress(
                Pictures.pixels(image.getType() == BufferedImage.TYPE_INT_RGB ? image : Pictures.rgb(image)), width, 3);
    }

    /** Writes each part up to its limit. */
    static void writeChunk(OutputStream out, String type, ByteBuffer... parts) throws IOException {
        int length = 0;
        for (ByteBuffer part : parts) {
            length += part.limit();
        }
        ByteBuffer chunk = ByteBuffer.allocate(3 * Integer.BYTES + length)
                .putInt(length)
                .put(type.getBytes(StandardCharsets.US_ASCII));
        for (ByteBuffer part : parts) {
            chunk.put(part.rewind());
        }
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), Integer.BYTES, chunk.position() - Integer.BYTES);
        out.write(chunk.putInt((int) crc.getValue()).array());
    }

    private static boolean isGrey(BufferedImage image) {
        return image.getType() == BufferedImage.TYPE_USHORT_GRAY;
    }
}
