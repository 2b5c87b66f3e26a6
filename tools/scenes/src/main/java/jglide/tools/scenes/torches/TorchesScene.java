package jglide.tools.scenes.torches;

import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_DECAL_TEXTURE;
import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import jglide.api.Glide;
import jglide.tools.scenes.Scene;
import jglide.tools.scenes.art.Noise;
import jglide.tools.scenes.crypt.Crypt;
import jglide.tools.scenes.crypt.CryptRenderer;
import jglide.tools.scenes.crypt.Face;
import jglide.tools.scenes.crypt.Sphere;
import jglide.tools.scenes.pipeline.Camera;
import jglide.tools.scenes.pipeline.Corner;
import jglide.tools.scenes.pipeline.Pose;
import jglide.tools.scenes.pipeline.Vec;
import jglide.tools.scenes.spans.SpanBuffer;
import org.jspecify.annotations.Nullable;

/** Coloured lights that circle in a moonlit hall. */
public final class TorchesScene implements Scene {
    /** What is interpolated across a polygon. */
    public enum ColorModel {
        /** Red, green and blue, by the chip. */
        RGB,
        /** Hue, saturation and brightness, which each pixel looks up in a table of 64 x 16 x 64. */
        HSB;

        /** Returns the model of this name, in either letter case. */
        public static ColorModel named(String name) {
            for (ColorModel model : values()) {
                if (model.name().equalsIgnoreCase(name)) {
                    return model;
                }
            }
            throw new IllegalArgumentException("the colours must be rgb or hsb, not '" + name + "'");
        }
    }

    /**
     * How the hall is lit.
     *
     * @param polygonSize the most world units that a polygon of floor or wall spans; a bay's whole floor is 512
     * @param correct whether to brighten the vertices of large polygons near a light
     */
    public record Options(ColorModel colors, int polygonSize, boolean correct) {
        /** Small polygons, in RGB. */
        public static final Options DEFAULTS = new Options(ColorModel.RGB, 64, false);

        /** Refuses a size that is not from 32 to 512. */
        public Options {
            if (polygonSize < 32 || polygonSize > Crypt.BAY) {
                throw new IllegalArgumentException("the polygon size must be from 32 to 512, not " + polygonSize);
            }
        }
    }

    /** A light that circles in a bay: its colour, the bay's place in the plan, its lowest height, and its pace. */
    private record Orbit(Vec color, double column, double row, double height, double radiansPerFrame) {}

    private static final List<String> PLAN = List.of("...", "...", "...", "...");
    private static final List<Orbit> ORBITS = List.of(
            new Orbit(new Vec(0.66, 0.4, 0.15), 1, 1, 70, 0.035),
            new Orbit(new Vec(0.12, 0.6, 1), 0, 2, 120, -0.03),
            new Orbit(new Vec(1, 0.16, 0.42), 2, 2, 150, 0.042),
            new Orbit(new Vec(0.25, 1, 0.45), 1, 3, 170, -0.05));
    private static final double ORBIT_RADIUS = 140, LIGHT_RADIUS = 500, LIGHT_STRENGTH = 640;

    private static final List<Camera> VIEWS = List.of(camera(-1), camera(0), camera(1));

    /** Pillars first, and the near end of the hall before the far, so that few pixels are textured twice. */
    private static final Comparator<Face> DRAWING_ORDER = Comparator.comparing(Face::stone)
            .reversed()
            .thenComparingDouble(face -> face.bounds().centre().z());

    private final Glide glide;
    private final Options options;
    private final long seed;
    private final CryptRenderer renderer;
    private final LitMesh mesh;
    private final SpanBuffer spans = new SpanBuffer(false);
    private final @Nullable HsbTable table;

    /** Opens the scene on a Glide that has not been started. The seed chooses the stone and where the lights start. */
    public TorchesScene(Glide glide, long seed, Options options) {
        this.glide = glide;
        this.options = options;
        this.seed = seed;
        this.renderer = new CryptRenderer(glide, seed);
        this.table = options.colors == ColorModel.HSB ? new HsbTable() : null;
        // The hall is one mesh, so that neighbouring bays share vertices and the correction leaves no seams.
        List<Face> hall = new Crypt(PLAN)
                .meshes().stream()
                        .flatMap(List::stream)
                        .flatMap(face -> pieces(face, options.polygonSize).stream())
                        .filter(TorchesScene::isEverSeen)
                        .sorted(DRAWING_ORDER)
                        .toList();
        this.mesh = new LitMesh(hall, TorchesScene::moonlight);
    }

    @Override
    public void draw(int frame) {
        Camera camera = camera(StrictMath.sin(frame * 0.012));
        List<PointLight> lights =
                IntStream.range(0, ORBITS.size()).mapToObj(i -> light(i, frame)).toList();
        renderer.startFrame(table == null ? GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB : GR_COLORCOMBINE_DECAL_TEXTURE);
        spans.clear();
        mesh.light(lights, options.correct);
        drawHall(camera);
        if (table != null) {
            renderer.drawLit(spans, table);
        }
        renderer.startFlames();
        for (PointLight light : lights) {
            renderer.drawHalo(camera, light.position(), 110, light.color().times(255 / LIGHT_STRENGTH));
            renderer.drawHalo(camera, light.position(), 30, new Vec(255, 255, 255));
        }
        glide.grBufferSwap(0);
    }

    @Override
    public void close() {
        glide.grGlideShutdown();
    }

    private void drawHall(Camera camera) {
        List<Corner> vertices = mesh.vertices();
        for (int i = 0; i < vertices.size(); i++) {
            Corner vertex = camera.transform(mesh.position(i), vertices.get(i));
            if (table != null) {
                HsbTable.toLevels(vertex);
            }
        }
        for (int i = 0; i < mesh.faces().size(); i++) {
            if (CryptRenderer.maySee(mesh.faces().get(i), camera)) {
                drawFace(i);
            }
        }
    }

    private void drawFace(int index) {
        Face face = mesh.faces().get(index);
        for (int i = 0; i < face.corners().size(); i++) {
            Corner corner = renderer.pipeline().corner().set(mesh.vertex(index, i));
            face.texture(i, corner);
            if (table != null) {
                corner.r = HsbTable.hueNear(corner.r, mesh.vertex(index, 0).r);
            }
        }
        if (table == null) {
            renderer.pipeline().draw(renderer.using(face.stone()));
        } else {
            spans.add(renderer.pipeline(), face.stone().ordinal(), 0);
        }
    }

    /** Returns the camera at a place, from -1 to 1, on the line along which it sways. */
    private static Camera camera(double sway) {
        return new Camera(Pose.looking(
                Crypt.above(Crypt.centre(1.06 - 0.14 * sway, 0.2), 200), Crypt.above(Crypt.centre(0.9, 3), 110)));
    }

    /** Much of the hall is never seen, and need not be lit. Three cameras are tested; a margin covers those between. */
    private static boolean isEverSeen(Face face) {
        Sphere withMargin = new Sphere(face.bounds().centre(), face.bounds().radius() + 16);
        return VIEWS.stream().anyMatch(camera -> face.heightOf(camera.eye()) > 0)
                && VIEWS.stream().anyMatch(camera -> CryptRenderer.maySee(withMargin, camera));
    }

    /** Curved stone is made of narrow strips already, and so needs fewer cuts. */
    private static List<Face> pieces(Face face, int size) {
        return switch (face.stone()) {
            case FLOOR, WALL -> face.diced(size);
            case VAULT -> face.diced(2 * size);
            case PILLAR, IRON -> face.layered(2 * size);
        };
    }

    private PointLight light(int index, int frame) {
        Orbit orbit = ORBITS.get(index);
        double angle = 2 * Math.PI * Noise.random(seed, index, 0) + frame * orbit.radiansPerFrame;
        Vec offset = new Vec(StrictMath.cos(angle), 0, StrictMath.sin(angle)).times(ORBIT_RADIUS);
        double height = orbit.height + 30 * (1 + StrictMath.sin(3 * angle + index));
        return new PointLight(
                Crypt.above(Crypt.centre(orbit.column, orbit.row).plus(offset), height),
                orbit.color.times(LIGHT_STRENGTH),
                LIGHT_RADIUS);
    }

    /** A cool light from one side that dims towards the vaults. It alone shows which way a surface faces. */
    private static Vec moonlight(Vec position, Vec normal) {
        double facing = 0.75 + 0.35 * normal.dot(new Vec(0.75, -0.45, -0.48));
        return new Vec(44, 50, 74).times(facing * (1 + 0.35 * position.y() / Crypt.CROWN));
    }
}
