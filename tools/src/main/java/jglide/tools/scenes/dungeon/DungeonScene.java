package jglide.tools.scenes.dungeon;

import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_DECAL_TEXTURE;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import jglide.api.Glide;
import jglide.tools.scenes.Scene;
import jglide.tools.scenes.art.Noise;
import jglide.tools.scenes.art.Ramp;
import jglide.tools.scenes.crypt.Crypt;
import jglide.tools.scenes.crypt.Face;
import jglide.tools.scenes.crypt.Sphere;
import jglide.tools.scenes.crypt.Stage;
import jglide.tools.scenes.pipeline.Camera;
import jglide.tools.scenes.pipeline.Corner;
import jglide.tools.scenes.pipeline.Vec;
import jglide.tools.scenes.spans.SpanBuffer;

/** A walk with a lantern through torchlit vaults. The chip draws the bare stone, and blends the spans' light into it. */
public final class DungeonScene implements Scene {
    /** From cold shadow to firelight. */
    private static final Ramp SHADES =
            new Ramp(256, 0x000000, 0x1E1E2A, 0x48362E, 0x76502E, 0xA46C38, 0xCC8C48, 0xEAAE62, 0xFCD08C, 0xFFEEC0);

    private static final Vec GLOW = new Vec(230, 130, 40);

    private final Glide glide;
    private final Stage stage;
    private final Dungeon dungeon;
    private final SpanBuffer spans = new SpanBuffer(true);
    private final SpanShader shader = new SpanShader(SHADES);

    /** Opens the scene on a Glide that has not been started. The seed chooses the stone and places the torches. */
    public DungeonScene(Glide glide, long seed) {
        this.glide = glide;
        this.stage = new Stage(glide, seed);
        this.dungeon = new Dungeon(seed);
    }

    @Override
    public void draw(int frame) {
        Camera camera = new Camera(Dungeon.pose(frame));
        Vec hand = Crypt.above(camera.eye().plus(camera.right().times(40)), -20);
        Light lantern = new Light(hand, 620, 0.5 * flicker(0, frame));
        stage.startFrame(GR_COLORCOMBINE_DECAL_TEXTURE);
        spans.clear();
        shader.clear();
        dungeon.meshes().stream()
                .filter(mesh -> isInView(mesh.bounds(), camera))
                .sorted(Comparator.comparingDouble(
                        mesh -> mesh.bounds().centre().distance(camera.eye())))
                .forEach(mesh -> drawMesh(mesh, lantern, camera));
        spans.multiply(glide, shader);
        drawFlames(camera, frame);
        glide.grBufferSwap(0);
    }

    @Override
    public void close() {
        glide.grGlideShutdown();
    }

    /** Returns the runs of the frame last drawn. */
    SpanBuffer spans() {
        return spans;
    }

    /** Returns the shader, which knows the polygons of the frame last drawn. */
    SpanShader shader() {
        return shader;
    }

    private void drawMesh(Dungeon.Mesh mesh, Light lantern, Camera camera) {
        List<Light> lights = new ArrayList<>(mesh.lights());
        lights.add(lantern);
        for (Face face : mesh.faces()) {
            if (face.heightOf(camera.eye()) > 0 && isInView(face.bounds(), camera)) {
                for (int i = 0; i < face.corners().size(); i++) {
                    Vec position = face.corners().get(i),
                            relative = position.minus(face.corners().getFirst());
                    Corner corner = camera.transform(position, stage.pipeline().corner());
                    face.texture(i, corner.color(relative.x(), relative.y(), relative.z()));
                }
                stage.pipeline().draw(spans.before(stage.using(face.stone()), shader.add(face, lights)));
            }
        }
    }

    private void drawFlames(Camera camera, int frame) {
        stage.startFlames();
        for (int i = 0; i < dungeon.flames().size(); i++) {
            Dungeon.Flame flame = dungeon.flames().get(i);
            Vec position = flame.light().position();
            double clearness = PolygonLight.clearness(position.distance(camera.eye()));
            double height = flame.height() * flicker(i + 1, frame);
            stage.drawHalo(camera, Crypt.above(position, height / 8), 1.6 * height, GLOW.times(clearness));
            stage.drawFlame(camera, position, height, clearness);
        }
    }

    private static boolean isInView(Sphere sphere, Camera camera) {
        return camera.maySee(sphere.centre(), sphere.radius(), Stage.FAR);
    }

    private static double flicker(int flame, int frame) {
        return 0.85 + 0.3 * Noise.repeating(flame).at(frame / 1024.0, 0, 256);
    }
}
