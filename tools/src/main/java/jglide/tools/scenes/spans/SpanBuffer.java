package jglide.tools.scenes.spans;

import static jglide.api.constants.Blend.GR_BLEND_DST_COLOR;
import static jglide.api.constants.Blend.GR_BLEND_ONE;
import static jglide.api.constants.Blend.GR_BLEND_ZERO;
import static jglide.api.constants.Buffer.GR_BUFFER_BACKBUFFER;
import static jglide.api.constants.LockType.GR_LFB_WRITE_ONLY;
import static jglide.tools.scenes.pipeline.Painter.HEIGHT;
import static jglide.tools.scenes.pipeline.Painter.WIDTH;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jglide.api.Glide;
import jglide.api.LfbInfo;
import jglide.api.Vertex;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.Origin;
import jglide.tools.scenes.pipeline.Pipeline;
import jglide.tools.scenes.pipeline.TriangleSink;

/** Gathers a frame's triangles as runs of pixels, and finds those in front, so that each pixel is lit only once. */
public final class SpanBuffer {
    private static final int NONE = -1, OWNER_BITS = 24, OWNER_MASK = (1 << OWNER_BITS) - 1;

    /** The fields of a run: its triangle, its first pixel, the one after its last, and the run before it in its row. */
    private static final int TRIANGLE = 0, FROM = 1, TO = 2, PREVIOUS = 3, FIELDS = 4;

    private final boolean perspective;
    private final List<ScreenTriangle> triangles = new ArrayList<>();
    private final int[] lastRuns = new int[HEIGHT], row = new int[WIDTH];

    /** By pixel: 1/z in 2.38 above the number of the triangle, so that one maximum keeps both. */
    private final long[] nearest = new long[WIDTH];

    private final byte[] rowBytes = new byte[WIDTH * Integer.BYTES];
    private final IntBuffer rowWords =
            ByteBuffer.wrap(rowBytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    private int[] runs = new int[1 << 16];
    private int triangleCount, runsEnd;

    /** With {@code perspective}, a triangle's three values are divided by z, for the shader to multiply again. */
    public SpanBuffer(boolean perspective) {
        this.perspective = perspective;
        clear();
    }

    /** Forgets all triangles. */
    public void clear() {
        Arrays.fill(lastRuns, NONE);
        triangleCount = 0;
        runsEnd = 0;
    }

    /** Returns a sink for a {@link Pipeline} that adds each triangle here with a tag, and passes it on. */
    public TriangleSink before(TriangleSink next, int tag) {
        return (a, b, c) -> {
            add(a, b, c, tag);
            next.triangle(a, b, c);
        };
    }

    /** A triangle covers the pixels whose centres it holds, as on the chip. */
    private void add(Vertex a, Vertex b, Vertex c, int tag) {
        if (triangleCount == triangles.size()) {
            triangles.add(new ScreenTriangle());
        }
        if (triangles.get(triangleCount).set(a, b, c, perspective, tag)) {
            Vertex upper = a.y <= b.y ? a : b, lower = a.y <= b.y ? b : a;
            Vertex top = c.y < upper.y ? c : upper, bottom = c.y >= lower.y ? c : lower;
            Vertex middle = c.y < upper.y ? upper : c.y >= lower.y ? lower : c;
            addRows(top, middle, top, bottom);
            addRows(middle, bottom, top, bottom);
            triangleCount++;
        }
    }

    /** Multiplies each pixel of the back buffer by its light, in stores through the chip's blender. */
    public void multiply(Glide glide, Shader shader) {
        glide.grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_DISABLE);
        glide.grDepthMask(false);
        glide.guColorCombineFunction(ColorCombineFunction.GR_COLORCOMBINE_ITRGB);
        glide.grAlphaBlendFunction(GR_BLEND_DST_COLOR, GR_BLEND_ZERO, GR_BLEND_ONE, GR_BLEND_ZERO);
        if (!glide.grLfbLock(
                GR_LFB_WRITE_ONLY,
                GR_BUFFER_BACKBUFFER,
                LfbWriteMode.GR_LFBWRITEMODE_888,
                Origin.GR_ORIGIN_UPPER_LEFT,
                true,
                new LfbInfo())) {
            throw new IllegalArgumentException("this Glide cannot lock the back buffer for 24-bit pixels");
        }
        for (int y = 0; y < HEIGHT; y++) {
            rowWords.put(0, shade(y, shader));
            glide.lfbStore(0, y, rowBytes);
        }
        glide.grLfbUnlock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER);
        glide.grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_WBUFFER);
    }

    /** Returns the light of one row, in an array that the next call reuses. Where there is no triangle it is black. */
    public int[] shade(int y, Shader shader) {
        findNearest(y);
        for (int from = 0, to; from < WIDTH; from = to) {
            int owner = (int) nearest[from] & OWNER_MASK;
            to = from + 1;
            while (to < WIDTH && (nearest[to] & OWNER_MASK) == owner) {
                to++;
            }
            if (nearest[from] == NONE) {
                Arrays.fill(row, from, to, 0);
            } else {
                shader.shade(triangles.get(owner), y, from, to, row);
            }
        }
        return row;
    }

    private void findNearest(int y) {
        Arrays.fill(nearest, NONE);
        for (int run = lastRuns[y]; run != NONE; run = runs[run + PREVIOUS]) {
            int owner = runs[run + TRIANGLE], from = runs[run + FROM], to = runs[run + TO];
            ScreenTriangle triangle = triangles.get(owner);
            long key = depthKey(triangle.at(ScreenTriangle.OOW, from, y)) | owner;
            long step = depthKey(triangle.step(ScreenTriangle.OOW));
            for (int x = from; x < to; x++, key += step) {
                nearest[x] = Math.max(nearest[x], key);
            }
        }
    }

    private static long depthKey(double oow) {
        return (long) (oow * 0x1p38) << OWNER_BITS;
    }

    /** Adds the rows beside one short edge. The long edge runs from the top to the bottom. */
    private void addRows(Vertex start, Vertex end, Vertex top, Vertex bottom) {
        double slope = (double) (end.x - start.x) / (end.y - start.y);
        double longSlope = (double) (bottom.x - top.x) / (bottom.y - top.y);
        for (int y = pixel(start.y, HEIGHT), last = pixel(end.y, HEIGHT); y < last; y++) {
            double centre = y + 0.5 + Pipeline.BIAS;
            int one = pixel(start.x + slope * (centre - start.y), WIDTH);
            int other = pixel(top.x + longSlope * (centre - top.y), WIDTH);
            if (one != other) {
                addRun(y, Math.min(one, other), Math.max(one, other));
            }
        }
    }

    private void addRun(int y, int from, int to) {
        if (runsEnd == runs.length) {
            runs = Arrays.copyOf(runs, 2 * runsEnd);
        }
        runs[runsEnd + TRIANGLE] = triangleCount;
        runs[runsEnd + FROM] = from;
        runs[runsEnd + TO] = to;
        runs[runsEnd + PREVIOUS] = lastRuns[y];
        lastRuns[y] = runsEnd;
        runsEnd += FIELDS;
    }

    /** Returns the first pixel whose centre is not before a biased coordinate. */
    private static int pixel(double biased, int limit) {
        return Math.clamp((int) Math.ceil(biased - Pipeline.BIAS - 0.5), 0, limit);
    }
}
