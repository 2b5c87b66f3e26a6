package jglide.tools.scenes.crypt;

import static jglide.api.constants.Blend.GR_BLEND_ONE;
import static jglide.api.constants.Blend.GR_BLEND_ZERO;
import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB;

import java.util.Arrays;
import java.util.List;
import jglide.api.Glide;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.MipMapMode;
import jglide.api.constants.Tmu;
import jglide.tools.scenes.art.ColorRamp;
import jglide.tools.scenes.art.Noise;
import jglide.tools.scenes.art.Pattern;
import jglide.tools.scenes.pipeline.Camera;
import jglide.tools.scenes.pipeline.GeometryPipeline;
import jglide.tools.scenes.pipeline.GlideWindow;
import jglide.tools.scenes.pipeline.LoadedTexture;
import jglide.tools.scenes.pipeline.TriangleSink;
import jglide.tools.scenes.pipeline.Vec;
import jglide.tools.scenes.spans.Shader;
import jglide.tools.scenes.spans.SpanBuffer;

/** The window, textures and passes of an indoor scene. A frame draws its stone, and then its flames. */
public final class CryptRenderer {
    /** The depth beyond which nothing is drawn. */
    public static final int FAR = 3000;

    private static final int NEAR = 7, SPRITE_SIDE = 64;

    /** Sprite outlines, as pairs of x and y from -1 to 1. They cut off the parts of the texture that are nearly black. */
    private static final double[]
            HALO_OUTLINE = {-.34, -.8, .34, -.8, .8, -.34, .8, .34, .34, .8, -.34, .8, -.8, .34, -.8, -.34},
            FLAME_OUTLINE = {-.15, -1, .15, -1, .7, .9, -.7, .9};

    private final Glide glide;
    private final GlideWindow window;
    private final GeometryPipeline pipeline = new GeometryPipeline(NEAR, FAR);
    private final List<LoadedTexture> stones;
    private final LoadedTexture halo, flame;

    /** Starts Glide, and paints and loads the textures. */
    public CryptRenderer(Glide glide, long seed) {
        this.glide = glide;
        this.window = new GlideWindow(glide, MipMapMode.GR_MIPMAP_NEAREST);
        glide.grTexLodBiasValue(Tmu.GR_TMU0, -0.5f);
        this.stones = Arrays.stream(Stone.values())
                .map(stone -> window.loadMipmapped(stone.paint(seed)))
                .toList();
        ColorRamp greys = new ColorRamp(256, 0, 0xFFFFFF),
                fire = new ColorRamp(256, 0, 0xA02800, 0xFF9820, 0xFFE890, 0xFFFFF0);
        Pattern glow = (u, v) -> {
            double radius = 2 * Math.sqrt((u - 0.5) * (u - 0.5) + (v - 0.5) * (v - 0.5));
            return greys.at(Noise.ease(0.95, 0.3, radius) / (1 + 36 * radius * radius));
        };
        Pattern tongue = (u, v) -> {
            double x = (u - 0.5) / (0.02 + 0.3 * v * v + 0.08 * v), y = (v - 0.7) / (v < 0.7 ? 0.66 : 0.22);
            return fire.at(1.25 * (1 - Math.sqrt(x * x + y * y)));
        };
        this.halo = window.loadPaletted(List.of(glow.paint(SPRITE_SIDE))).getFirst();
        this.flame = window.loadMipmapped(tongue.paint(SPRITE_SIDE));
    }

    /** Returns false if a face is turned away from a camera, or out of its view. */
    public static boolean maySee(Face face, Camera camera) {
        return face.heightOf(camera.eye()) > 0 && maySee(face.bounds(), camera);
    }

    /** Returns false if a sphere is out of a camera's view. */
    public static boolean maySee(Sphere sphere, Camera camera) {
        return camera.maySee(sphere.centre(), sphere.radius(), FAR);
    }

    /** Returns where a polygon's corners are gathered. */
    public GeometryPipeline pipeline() {
        return pipeline;
    }

    /** Returns the sink that draws triangles in a stone. */
    public TriangleSink using(Stone stone) {
        window.use(stones.get(stone.ordinal()));
        return window;
    }

    /** Clears the window, and prepares for opaque polygons whose colour is combined in this way. */
    public void startFrame(ColorCombineFunction combine) {
        glide.grDepthMask(true);
        window.clear(0);
        glide.grAlphaBlendFunction(GR_BLEND_ONE, GR_BLEND_ZERO, GR_BLEND_ONE, GR_BLEND_ZERO);
        glide.guColorCombineFunction(combine);
    }

    /** Draws and lights the visible polygons of a span buffer. Their materials are ordinals of {@link Stone}. */
    public void drawLit(SpanBuffer spans, Shader shader) {
        spans.finish();
        // Each texture is selected once. The later stones stand in front of the earlier.
        for (Stone stone : List.of(Stone.values()).reversed()) {
            spans.draw(stone.ordinal(), using(stone));
        }
        spans.multiply(glide, shader);
    }

    /** Prepares for halos and flames, which add to what is behind them. */
    public void startFlames() {
        glide.grDepthMask(false);
        glide.grAlphaBlendFunction(GR_BLEND_ONE, GR_BLEND_ONE, GR_BLEND_ONE, GR_BLEND_ZERO);
        glide.guColorCombineFunction(GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB);
    }

    /** Draws a round glow whose middle has a colour, each channel from 0 to 255. */
    public void drawHalo(Camera camera, Vec centre, double radius, Vec color) {
        // Drawn nearer and smaller, it looks the same but does not cut into a wall just behind it.
        double share = Math.max(0.5, 1 - 0.6 * radius / centre.distance(camera.eye()));
        window.use(halo);
        drawSprite(HALO_OUTLINE, camera, camera.eye().towards(centre, share), radius * share, color);
    }

    /** Draws a flame of a height that stands on a point, with a brightness from 0 to 1. */
    public void drawFlame(Camera camera, Vec foot, double height, double brightness) {
        window.use(flame);
        Vec color = new Vec(255, 255, 255).times(brightness);
        drawSprite(FLAME_OUTLINE, camera, Crypt.above(foot, height / 4), height / 2, color);
    }

    private void drawSprite(double[] outline, Camera camera, Vec centre, double radius, Vec color) {
        for (int i = 0; i < outline.length; i += 2) {
            double right = outline[i], down = outline[i + 1];
            Vec offset = camera.right().times(right).plus(camera.down().times(down));
            camera.transform(centre.plus(offset.times(radius)), pipeline.corner())
                    .color(color.x(), color.y(), color.z())
                    .texel(128 + 128 * right, 128 + 128 * down);
        }
        pipeline.draw(window);
    }
}
