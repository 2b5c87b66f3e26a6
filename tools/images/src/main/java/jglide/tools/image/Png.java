package jglide.tools.image;

import static java.nio.charset.StandardCharsets.US_ASCII;

import com.fulcrumgenomics.jlibdeflate.LibdeflateCompressor;
import java.awt.image.BufferedImage;
import java.awt.image.Raster;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.util.zip.CRC32;

/** Writes PNG through libdeflate. ImageIO cannot use that, and takes four times as long for a larger file. */
public final class Png {
    private static final byte[] SIGNATURE = {(byte) 0x89, 'P', 'N', 'G', '\r', '\n', 0x1A, '\n'};
    private static final int HEADER_BYTES = 13;

    /** The colour types. */
    private static final byte GREY = 0, RGB = 2;

    /** Dithered frames shrink little more at higher levels, and not at all if their rows are filtered. */
    private static final int LEVEL = 1;

    private Png() {}

    /** Returns an image as a PNG file: of 16-bit grey if the image is that, and else of 8-bit RGB. */
    public static byte[] encode(BufferedImage image) throws IOException {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        write(image, png);
        return png.toByteArray();
    }

    static void write(BufferedImage image, OutputStream out) throws IOException {
        writeHead(image, out);
        writeChunk(out, "IDAT", compress(image));
        writeChunk(out, "IEND");
    }

    /** Writes the signature and the IHDR chunk. */
    static void writeHead(BufferedImage image, OutputStream out) throws IOException {
        ByteBuffer header = ByteBuffer.allocate(HEADER_BYTES)
                .putInt(image.getWidth())
                .putInt(image.getHeight())
                .put((byte) (isGrey(image) ? Short.SIZE : Byte.SIZE))
                .put(isGrey(image) ? GREY : RGB);
        out.write(SIGNATURE);
        writeChunk(out, "IHDR", header.array());
    }

    /** Returns the data of an IDAT chunk. */
    static byte[] compress(BufferedImage image) throws IOException {
        byte[] rows = isGrey(image)
                ? greyRows(image.getRaster())
                : rgbRows((image.getType() == BufferedImage.TYPE_INT_RGB ? image : Pictures.rgb(image)).getRaster());
        try (LibdeflateCompressor compressor = new LibdeflateCompressor(LEVEL)) {
            return compressor.zlibCompress(rows);
        } catch (LinkageError e) {
            throw new IOException(
                    "PNG needs libdeflate, which cannot be loaded from " + System.getProperty("java.io.tmpdir") + ": "
                            + e.getMessage(),
                    e);
        }
    }

    /** Writes a chunk whose data is these parts. */
    static void writeChunk(OutputStream out, String type, byte[]... parts) throws IOException {
        int length = 0;
        for (byte[] part : parts) {
            length += part.length;
        }
        ByteBuffer chunk =
                ByteBuffer.allocate(3 * Integer.BYTES + length).putInt(length).put(type.getBytes(US_ASCII));
        for (byte[] part : parts) {
            chunk.put(part);
        }
        CRC32 crc = new CRC32();
        crc.update(chunk.array(), Integer.BYTES, Integer.BYTES + length);
        out.write(chunk.putInt((int) crc.getValue()).array());
    }

    private static boolean isGrey(BufferedImage image) {
        return image.getType() == BufferedImage.TYPE_USHORT_GRAY;
    }

    /** Each row starts with a 0, for no filter. */
    private static byte[] rgbRows(Raster raster) {
        int[] row = new int[raster.getWidth()];
        byte[] rows = new byte[raster.getHeight() * (1 + 3 * row.length)];
        for (int y = 0, at = 1; y < raster.getHeight(); y++, at++) {
            raster.getDataElements(0, y, row.length, 1, row);
            for (int pixel : row) {
                rows[at++] = (byte) (pixel >> 16);
                rows[at++] = (byte) (pixel >> 8);
                rows[at++] = (byte) pixel;
            }
        }
        return rows;
    }

    private static byte[] greyRows(Raster raster) {
        short[] row = new short[raster.getWidth()];
        ByteBuffer rows = ByteBuffer.allocate(raster.getHeight() * (1 + Short.BYTES * row.length));
        for (int y = 0; y < raster.getHeight(); y++) {
            raster.getDataElements(0, y, row.length, 1, row);
            rows.put((byte) 0).asShortBuffer().put(row);
            rows.position(rows.position() + Short.BYTES * row.length);
        }
        return rows.array();
    }
}
