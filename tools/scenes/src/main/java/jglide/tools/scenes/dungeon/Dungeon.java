package jglide.tools.scenes.dungeon;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import jglide.tools.scenes.art.Noise;
import jglide.tools.scenes.crypt.BoundingBox;
import jglide.tools.scenes.crypt.Crypt;
import jglide.tools.scenes.crypt.Face;
import jglide.tools.scenes.crypt.Sphere;
import jglide.tools.scenes.crypt.Stone;
import jglide.tools.scenes.pipeline.Angles;
import jglide.tools.scenes.pipeline.Pose;
import jglide.tools.scenes.pipeline.Vec;

/** Four halls joined in a ring, with their torches and candles, and a walk through them. */
final class Dungeon {
    /** Faces that are culled together, and the fixed lights that can reach them. */
    record Mesh(List<Surface> surfaces, Sphere bounds, List<Vec> box, List<Light> lights) {
        static Mesh of(List<Face> faces, List<Light> allLights) {
            List<Vec> corners =
                    faces.stream().flatMap(face -> face.corners().stream()).toList();
            Sphere bounds = Sphere.around(corners);
            List<Light> lights = allLights.stream()
                    .filter(light -> light.reach().overlaps(bounds))
                    .toList();
            List<Surface> surfaces = faces.stream()
                    // A whole bay's floor is often reached by more than four lights, and would show seams.
                    .flatMap(face -> face.stone() == Stone.FLOOR ? face.diced(128).stream() : Stream.of(face))
                    .sorted(Comparator.comparing(Face::stone).reversed())
                    .map(face -> new Surface(face, lights))
                    .toList();
            return new Mesh(surfaces, bounds, BoundingBox.around(corners), lights);
        }
    }

    /** A torch or candle, with its light before merging and the bounding box of its halo. */
    record Flame(Light light, double height, List<Vec> box) {
        static Flame of(Light light, double height) {
            Vec middle = light.position(), reach = new Vec(2, 2, 2).times(height);
            return new Flame(light, height, BoundingBox.around(List.of(middle.minus(reach), middle.plus(reach))));
        }
    }

    private static final List<String> PLAN =
            List.of("...#...", ".......", "...#...", "#.###.#", "...#...", ".......", "...#...");

    /** The middles of the halls, in the order of the walk. */
    private static final List<Vec> HALLS =
            List.of(Crypt.centre(1, 1), Crypt.centre(5, 1), Crypt.centre(5, 5), Crypt.centre(1, 5));

    private static final int CANDLES = 8;
    private static final double EYE_HEIGHT = 150, FIRST_STEP = 0.7, FRAMES_PER_SIDE = 300;

    private final List<Flame> flames = new ArrayList<>();
    private final List<Mesh> meshes;

    Dungeon(long seed) {
        Crypt crypt = new Crypt(PLAN);
        List<List<Face>> shapes = new ArrayList<>(crypt.meshes());
        int walls = 0;
        for (Crypt.Bay bay : crypt.bays()) {
            for (Vec wall : bay.walls()) {
                double chance = Noise.random(seed, walls++, 0);
                int count = chance < 0.22 ? 3 : chance < 0.5 ? 1 : 0;
                for (int i = 0; i < count; i++) {
                    Vec place = bay.onWall(wall, 64 * (i - (count - 1) / 2.0), 34, 190);
                    flames.add(Flame.of(new Light(place, 500, 2.0), 44));
                    shapes.add(Crypt.holder(place));
                }
            }
        }
        for (Vec hall : HALLS) {
            for (int i = 0; i < CANDLES; i++) {
                int angle = i * Angles.TURN / CANDLES;
                Vec place = Crypt.above(hall.plus(new Vec(Angles.cos(angle), 0, Angles.sin(angle)).times(64)), 300);
                flames.add(Flame.of(new Light(place, 600, 1.3), 24));
            }
            shapes.add(Crypt.chandelier(Crypt.above(hall, 300), 64));
        }
        List<Light> lights = Light.merged(flames.stream().map(Flame::light).toList());
        meshes = shapes.stream().map(faces -> Mesh.of(faces, lights)).toList();
    }

    List<Flame> flames() {
        return flames;
    }

    List<Mesh> meshes() {
        return meshes;
    }

    /** Returns the camera's pose. It sways a little, and looks ahead into each turn. */
    static Pose pose(int frame) {
        double sides = FIRST_STEP + frame / FRAMES_PER_SIDE;
        Vec weave = new Vec(StrictMath.sin(frame * 0.021), 0, StrictMath.cos(frame * 0.017)).times(45);
        return Pose.looking(
                Crypt.above(route(sides).plus(weave), EYE_HEIGHT), Crypt.above(route(sides + 0.28), EYE_HEIGHT + 25));
    }

    /** Returns the place after walking so many sides of the ring. Averaging over a stretch rounds the corners. */
    private static Vec route(double sides) {
        Vec sum = new Vec(0, 0, 0);
        for (int i = -16; i <= 16; i++) {
            double along = sides + i / 100.0;
            int side = (int) Math.floor(along);
            Vec from = HALLS.get(Math.floorMod(side, HALLS.size())),
                    to = HALLS.get(Math.floorMod(side + 1, HALLS.size()));
            sum = sum.plus(from.towards(to, along - side));
        }
        return sum.times(1 / 33.0);
    }
}
