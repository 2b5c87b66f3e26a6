package jglide.tools.debugger.web;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.util.List;
import jglide.tools.debugger.Thumbnail;
import jglide.tools.image.Pictures;
import jglide.tools.image.Png;
import jglide.voodoo.inspect.ChipTriangle;
import jglide.voodoo.inspect.ColorBuffer;
import jglide.voodoo.inspect.Picture;

/** Packs pictures for the page. Binary responses are little-endian. */
final class PictureResponses {
    private static final int FLOATS_PER_TRIANGLE = 7;

    private PictureResponses() {}

    static Response thumbnail(Thumbnail thumbnail) throws IOException {
        return Response.of(
                Response.PNG, Png.encode(Pictures.color(thumbnail.rgb565(), thumbnail.width(), thumbnail.height())));
    }

    /** Words of 16 bits: the width, the height, whether it is the back buffer, whether aux is alpha, colours, aux. */
    static Response picture(Picture picture) {
        short[] head = {
            (short) picture.width(),
            (short) picture.height(),
            (short) (picture.buffer() == ColorBuffer.BACK ? 1 : 0),
            (short) (picture.auxHoldsAlpha() ? 1 : 0)
        };
        byte[] bytes = new byte[Short.BYTES * (head.length + 2 * picture.color().length)];
        littleEndian(bytes).asShortBuffer().put(head).put(picture.color()).put(picture.aux());
        return Response.of(Response.BINARY, bytes);
    }

    /** Floats, for each triangle: x and y of its corners, and whether it is in the back buffer. */
    static Response outlines(List<ChipTriangle> triangles) {
        byte[] bytes = new byte[FLOATS_PER_TRIANGLE * Float.BYTES * triangles.size()];
        FloatBuffer floats = littleEndian(bytes).asFloatBuffer();
        triangles.forEach(
                triangle -> floats.put(triangle.outline()).put(triangle.buffer() == ColorBuffer.BACK ? 1 : 0));
        return Response.of(Response.BINARY, bytes);
    }

    static Response counts(char[] counts) {
        byte[] bytes = new byte[Character.BYTES * counts.length];
        littleEndian(bytes).asCharBuffer().put(counts);
        return Response.of(Response.BINARY, bytes);
    }

    static Response words(int[] words) {
        byte[] bytes = new byte[Integer.BYTES * words.length];
        littleEndian(bytes).asIntBuffer().put(words);
        return Response.of(Response.BINARY, bytes);
    }

    private static ByteBuffer littleEndian(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    }
}
