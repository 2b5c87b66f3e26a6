package jglide.tools.scenes.dungeon;

import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_DECAL_TEXTURE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import jglide.api.Glide;
import jglide.tools.scenes.Scene;
import jglide.tools.scenes.art.ColorRamp;
import jglide.tools.scenes.art.Noise;
import jglide.tools.scenes.crypt.Crypt;
import jglide.tools.scenes.crypt.CryptRenderer;
import jglide.tools.scenes.crypt.Face;
import jglide.tools.scenes.pipeline.Camera;
import jglide.tools.scenes.pipeline.Corner;
import jglide.tools.scenes.pipeline.Vec;
import jglide.tools.scenes.spans.SpanBuffer;

/** A walk with a lantern through torchlit vaults. The chip draws the bare stone, and blends the spans' light into it. */
public final class DungeonScene implements Scene {
    /** From cold shadow to firelight. */
    private static final ColorRamp SHADES = new ColorRamp(
            256, 0x000000, 0x1E1E2A, 0x48362E, 0x76502E, 0xA46C38, 0xCC8C48, 0xEAAE62, 0xFCD08C, 0xFFEEC0);

    private static final Vec GLOW = new Vec(230, 130, 40);

    private final Glide glide;
    private final CryptRenderer renderer;
    private final Dungeon dungeon;
    private final SpanBuffer spans = new SpanBuffer(true);
    private final int[] shades = IntStream.range(0, 256).map(SHADES::color).toArray();

    /** Opens the scene on a Glide that has not been started. The seed chooses the stone and places the torches. */
    public DungeonScene(Glide glide, long seed) {
        this.glide = glide;
        this.renderer = new CryptRenderer(glide, seed);
        this.dungeon = new Dungeon(seed);
    }

    @Override
    public void draw(int frame) {
        Camera camera = new Camera(Dungeon.pose(frame));
        SpanShader shader = gather(camera, frame);
        renderer.startFrame(GR_COLORCOMBINE_DECAL_TEXTURE);
        renderer.drawLit(spans, shader);
        drawFlames(camera, frame);
        glide.grBufferSwap(0);
    }

    @Override
    public void close() {
        glide.grGlideShutdown();
    }

    /** Returns the runs of the frame last gathered. */
    SpanBuffer spans() {
        return spans;
    }

    /** Fills the span buffer from near to far, and returns the shader that knows its polygons. */
    SpanShader gather(Camera camera, int frame) {
        Vec hand = Crypt.above(camera.eye().plus(camera.right().times(40)), -20);
        SpanShader shader = new SpanShader(shades, new Light(hand, 620, 0.5 * flicker(0, frame)));
        spans.clear();
        List<Dungeon.Mesh> meshes = new ArrayList<>(dungeon.meshes());
        meshes.removeIf(mesh -> !CryptRenderer.maySee(mesh.bounds(), camera));
        meshes.sort(Comparator.comparingDouble(mesh -> mesh.bounds().centre().squaredDistance(camera.eye())));
        for (Dungeon.Mesh mesh : meshes) {
            if (!spans.hides(mesh.box(), camera)) {
                mesh.surfaces().forEach(surface -> gather(surface, camera, shader));
            }
        }
        return shader;
    }

    private void gather(Surface surface, Camera camera, SpanShader shader) {
        Face face = surface.face();
        if (CryptRenderer.maySee(face, camera)) {
            Vec first = face.corners().getFirst();
            for (int i = 0; i < face.corners().size(); i++) {
                Vec position = face.corners().get(i);
                Corner corner = camera.transform(position, renderer.pipeline().corner());
                corner.color(position.x() - first.x(), position.y() - first.y(), position.z() - first.z());
                face.texture(i, corner);
            }
            spans.add(renderer.pipeline(), face.stone().ordinal(), shader.add(surface));
        }
    }

    private void drawFlames(Camera camera, int frame) {
        record Shown(Vec foot, double height, double clearness) {}
        List<Shown> shown = new ArrayList<>();
        for (int i = 0; i < dungeon.flames().size(); i++) {
            Dungeon.Flame flame = dungeon.flames().get(i);
            Vec foot = flame.light().position();
            if (camera.maySee(foot, 2 * flame.height(), CryptRenderer.FAR) && !spans.hides(flame.box(), camera)) {
                double clearness = PolygonLight.clearness(foot.distance(camera.eye()));
                shown.add(new Shown(foot, flame.height() * flicker(i + 1, frame), clearness));
            }
        }
        renderer.startFlames();
        // All halos come first, so that the texture changes only once.
        for (Shown flame : shown) {
            Vec middle = Crypt.above(flame.foot, flame.height / 8);
            renderer.drawHalo(camera, middle, 1.6 * flame.height, GLOW.times(flame.clearness));
        }
        shown.forEach(flame -> renderer.drawFlame(camera, flame.foot, flame.height, flame.clearness));
    }

    private static double flicker(int flame, int frame) {
        return 0.85 + 0.3 * Noise.repeating(flame).at(frame / 1024.0, 0, 256);
    }
}
