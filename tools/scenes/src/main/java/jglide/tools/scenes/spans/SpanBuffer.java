package jglide.tools.scenes.spans;

import static jglide.api.constants.Blend.GR_BLEND_DST_COLOR;
import static jglide.api.constants.Blend.GR_BLEND_ONE;
import static jglide.api.constants.Blend.GR_BLEND_ZERO;
import static jglide.api.constants.Buffer.GR_BUFFER_BACKBUFFER;
import static jglide.api.constants.LockType.GR_LFB_WRITE_ONLY;
import static jglide.tools.scenes.pipeline.GlideWindow.HEIGHT;
import static jglide.tools.scenes.pipeline.GlideWindow.WIDTH;
import static jglide.tools.scenes.spans.ScreenPolygon.ORIGIN;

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
import jglide.tools.scenes.pipeline.Camera;
import jglide.tools.scenes.pipeline.Corner;
import jglide.tools.scenes.pipeline.GeometryPipeline;
import jglide.tools.scenes.pipeline.TriangleSink;
import jglide.tools.scenes.pipeline.Vec;

/**
 * Gathers a frame's polygons, and finds their runs of pixels that are in front. So each pixel is lit only once, and a
 * hidden polygon never reaches Glide. It is quickest if near polygons come first.
 */
public final class SpanBuffer {
    /** Added to round 32.32 up. It is below 1 by more than an edge's error, so a centre exactly on an edge is not moved. */
    private static final long NEARLY_ONE = (1L << 32) - 1024;

    private final boolean perspective;
    private final VisibleRuns runs = new VisibleRuns();

    /** The polygons by their number. The first stands for {@link VisibleRuns#NOBODY}. */
    private final List<ScreenPolygon> polygons = new ArrayList<>(List.of(new ScreenPolygon()));

    /** By row: where the outline of the polygon being added crosses it, going down and going up. */
    private final int[] downEdges = new int[HEIGHT], upEdges = new int[HEIGHT];

    private final TriangleSink fan = this::extend;
    private final Vertex[] vertices = {new Vertex(), new Vertex(), new Vertex()};
    private final PixelRun run = new PixelRun();
    private final int[] row = new int[WIDTH];
    private final byte[] rowBytes = new byte[WIDTH * Integer.BYTES];
    private final IntBuffer rowWords =
            ByteBuffer.wrap(rowBytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    private int nextOwner;

    /** With {@code perspective}, a polygon's three values are divided by z, for the shader to multiply again. */
    public SpanBuffer(boolean perspective) {
        this.perspective = perspective;
        clear();
    }

    /** Forgets all polygons. */
    public void clear() {
        runs.clear();
        nextOwner = VisibleRuns.NOBODY + 1;
    }

    /** Adds a pipeline's current polygon, with its material and a tag that the shader gets back. */
    public void add(GeometryPipeline pipeline, int material, int tag) {
        if (nextOwner == polygons.size()) {
            polygons.add(new ScreenPolygon());
        }
        ScreenPolygon polygon = polygons.get(nextOwner);
        polygon.start(material, tag);
        pipeline.draw(fan);
        if (polygon.declareTo(runs, nextOwner)) {
            scan(polygon, nextOwner++);
        }
    }

    /** Returns true only if the polygons so far hide the whole convex hull of these world points. */
    public boolean hides(List<Vec> hull, Camera camera) {
        float left = Float.MAX_VALUE, top = Float.MAX_VALUE, right = -left, bottom = -top, nearest = 0;
        Corner corner = new Corner();
        Vertex vertex = new Vertex();
        for (Vec point : hull) {
            if (camera.transform(point, corner).z < 1) {
                return false;
            }
            GeometryPipeline.project(corner, vertex);
            left = Math.min(left, vertex.x);
            right = Math.max(right, vertex.x);
            top = Math.min(top, vertex.y);
            bottom = Math.max(bottom, vertex.y);
            nearest = Math.max(nearest, vertex.oow);
        }
        // A pixel more on each side allows for the snapping of vertices.
        int from = pixel(left - ORIGIN - 1, WIDTH), to = pixel(right - ORIGIN + 1, WIDTH);
        for (int y = pixel(top - ORIGIN - 1, HEIGHT), end = pixel(bottom - ORIGIN + 1, HEIGHT);
                y < end && from < to;
                y++) {
            if (!runs.isNearer(y, from, to, nearest)) {
                return false;
            }
        }
        return true;
    }

    /** Finds the visible polygons. Call it after the last polygon, and before {@link #draw}. */
    public void finish() {
        for (int y = 0; y < HEIGHT; y++) {
            findShown(y);
        }
    }

    /** Draws the visible polygons of one material, in the order in which they were added. */
    public void draw(int material, TriangleSink sink) {
        for (int owner = VisibleRuns.NOBODY + 1; owner < nextOwner; owner++) {
            ScreenPolygon polygon = polygons.get(owner);
            if (polygon.shows && polygon.material == material) {
                polygon.sendTo(sink, vertices[0], vertices[1], vertices[2]);
            }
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

    /** Returns the light of one row, in an array that the next call reuses. Where there is no polygon it is black. */
    public int[] shade(int y, Shader shader) {
        for (int index = 0, from = 0; from < WIDTH; index++) {
            int owner = runs.owner(y, index), to = runs.end(y, index);
            if (owner == VisibleRuns.NOBODY) {
                Arrays.fill(row, from, to, 0);
            } else {
                run.y = y;
                run.from = from;
                run.to = to;
                polygons.get(owner).interpolate(run);
                shader.shade(run, row);
            }
            from = to;
        }
        return row;
    }

    private void findShown(int y) {
        for (int index = 0; index < runs.count(y); index++) {
            polygons.get(runs.owner(y, index)).shows = true;
        }
    }

    private void extend(Vertex a, Vertex b, Vertex c) {
        ScreenPolygon polygon = polygons.get(nextOwner);
        if (polygon.size() == 0) {
            polygon.add(a, perspective);
            polygon.add(b, perspective);
        }
        polygon.add(c, perspective);
    }

    /** A polygon covers the pixels whose centres it holds, as on the chip. */
    private void scan(ScreenPolygon polygon, int owner) {
        int top = HEIGHT, bottom = 0;
        for (int previous = polygon.size() - 1, next = 0; next < polygon.size(); previous = next++) {
            int start = pixel(polygon.y(previous), HEIGHT), end = pixel(polygon.y(next), HEIGHT);
            if (start < end) {
                walk(polygon, previous, next, start, end, downEdges);
            } else if (end < start) {
                walk(polygon, next, previous, end, start, upEdges);
            }
            top = Math.min(top, end);
            bottom = Math.max(bottom, end);
        }
        for (int y = top; y < bottom; y++) {
            int from = Math.max(Math.min(downEdges[y], upEdges[y]), 0),
                    to = Math.min(Math.max(downEdges[y], upEdges[y]), WIDTH);
            if (from < to) {
                runs.insert(y, from, to, owner);
            }
        }
    }

    /** Steps down an edge in 32.32, and stores for each row the first pixel whose centre is not left of it. */
    private static void walk(ScreenPolygon polygon, int upper, int lower, int top, int bottom, int[] pixels) {
        double slope = (double) (polygon.x(lower) - polygon.x(upper)) / (polygon.y(lower) - polygon.y(upper));
        long step = (long) (slope * 0x1p32);
        long x = (long) ((polygon.x(upper) + slope * (top - polygon.y(upper))) * 0x1p32) + NEARLY_ONE;
        for (int y = top; y < bottom; y++, x += step) {
            pixels[y] = (int) (x >> 32);
        }
    }

    /** Returns the first pixel whose centre is not before a coordinate. */
    private static int pixel(float coordinate, int limit) {
        return Math.max(0, Math.min((int) Math.ceil(coordinate), limit));
    }
}
