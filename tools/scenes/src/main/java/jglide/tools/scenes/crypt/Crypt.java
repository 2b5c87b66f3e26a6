package jglide.tools.scenes.crypt;

import java.util.ArrayList;
import java.util.List;
import jglide.tools.scenes.pipeline.Angles;
import jglide.tools.scenes.pipeline.Vec;

/** Builds square bays under groin vaults, with a pillar at each corner. The floor is at Y = 0. */
public final class Crypt {
    /** World units to a bay's side. */
    public static final int BAY = 512;

    /** The height at which the vaults start, and that of their crowns. */
    public static final int SPRING = 256, CROWN = 448;

    private static final double HALF = BAY / 2.0, RIB_WIDTH = 20, RIB_DEPTH = 20;
    private static final int ARCH_SEGMENTS = 8, PILLAR_SIDES = 8;
    private static final Vec UP = new Vec(0, -1, 0);
    private static final List<Vec> SIDES =
            List.of(new Vec(1, 0, 0), new Vec(0, 0, 1), new Vec(-1, 0, 0), new Vec(0, 0, -1));

    /** Outlines to be turned on a lathe: pairs of radius and height. */
    private static final double[] PILLAR = {54, 0, 54, 26, 36, 44, 36, 226, 56, 256, 56, 276, 0, 276},
            TORCH = {0, -44, 3, -12, 9, -6, 0, -6};

    /** One vaulted square, and the direction to each of its walls. */
    public record Bay(Vec centre, List<Vec> walls) {
        /** Returns a point in front of one of its walls: so far to the side, so far out, and so high. */
        public Vec onWall(Vec wall, double sideways, double out, double height) {
            return at(centre, wall, sideways, HALF - out, height);
        }
    }

    private final List<String> plan;

    /** Takes a plan whose rows run along +X and follow one another along +Z. {@code #} is rock, the rest is open. */
    public Crypt(List<String> plan) {
        this.plan = List.copyOf(plan);
    }

    /** Returns the middle of the floor at a place in the plan. */
    public static Vec centre(double column, double row) {
        return new Vec((column + 0.5) * BAY, 0, (row + 0.5) * BAY);
    }

    /** Returns the point so high above another. */
    public static Vec above(Vec point, double height) {
        return point.plus(UP.times(height));
    }

    /** Returns the open bays. */
    public List<Bay> bays() {
        List<Bay> bays = new ArrayList<>();
        for (int row = 0; row < plan.size(); row++) {
            for (int column = 0; column < plan.get(row).length(); column++) {
                Vec centre = centre(column, row);
                if (isOpen(centre)) {
                    bays.add(new Bay(
                            centre,
                            SIDES.stream()
                                    .filter(side -> !isOpen(centre.plus(side.times(BAY))))
                                    .toList()));
                }
            }
        }
        return bays;
    }

    /** Returns the faces of each bay and of each pillar. */
    public List<List<Face>> meshes() {
        List<List<Face>> meshes = new ArrayList<>();
        bays().forEach(bay -> meshes.add(faces(bay)));
        bays().stream()
                .flatMap(bay -> floor(bay).stream())
                .distinct()
                .forEach(foot -> meshes.add(turned(Stone.PILLAR, foot, PILLAR, PILLAR_SIDES)));
        return meshes;
    }

    /** Returns the iron cone that holds a flame. */
    public static List<Face> holder(Vec flame) {
        return turned(Stone.IRON, flame, TORCH, 4);
    }

    /** Returns an iron dish for a ring of flames, hung from the crown of the vault. */
    public static List<Face> chandelier(Vec middle, double radius) {
        double[] outline = {0, -34, 12, -18, radius, -12, radius + 6, -3, 2, -3, 2, CROWN + middle.y()};
        return turned(Stone.IRON, middle, outline, PILLAR_SIDES);
    }

    private boolean isOpen(Vec point) {
        int column = (int) Math.floor(point.x() / BAY), row = (int) Math.floor(point.z() / BAY);
        return Math.min(column, row) >= 0
                && row < plan.size()
                && column < plan.get(row).length()
                && plan.get(row).charAt(column) != '#';
    }

    private static List<Vec> floor(Bay bay) {
        return SIDES.stream().map(side -> at(bay.centre, side, HALF, HALF, 0)).toList();
    }

    private static List<Face> faces(Bay bay) {
        List<Face> faces = new ArrayList<>();
        faces.add(new Face(Stone.FLOOR, UP, floor(bay)));
        for (Vec wall : bay.walls) {
            faces.add(new Face(
                    Stone.WALL,
                    wall.times(-1),
                    List.of(
                            bay.onWall(wall, -HALF, 0, 0),
                            bay.onWall(wall, HALF, 0, 0),
                            bay.onWall(wall, HALF, 0, CROWN),
                            bay.onWall(wall, -HALF, 0, CROWN))));
        }
        for (Vec side : SIDES) {
            for (int segment = 0; segment < ARCH_SEGMENTS; segment++) {
                addArchSegment(bay.centre, side, segment, faces);
            }
        }
        return faces;
    }

    /** Adds a strip of vault from a bay's side to its diagonals, and this bay's half of the rib along that side. */
    private static void addArchSegment(Vec centre, Vec side, int segment, List<Face> faces) {
        Vec[] groin = new Vec[2], edge = new Vec[2], ribTop = new Vec[2], ribFoot = new Vec[2], ribMiddle = new Vec[2];
        for (int end = 0; end < 2; end++) {
            int angle = (segment + end) * Angles.TURN / 2 / ARCH_SEGMENTS;
            double cos = Math.round(1e4 * Angles.cos(angle)) / 1e4, sin = Math.round(1e4 * Angles.sin(angle)) / 1e4;
            double sideways = HALF * cos, height = SPRING + (CROWN - SPRING) * sin;
            groin[end] = at(centre, side, sideways, Math.abs(sideways), height);
            edge[end] = at(centre, side, sideways, HALF, height);
            ribTop[end] = edge[end].minus(side.times(RIB_WIDTH));
            ribMiddle[end] = at(centre, side, sideways - RIB_DEPTH * cos, HALF, height - RIB_DEPTH * sin);
            ribFoot[end] = ribMiddle[end].minus(side.times(RIB_WIDTH));
        }
        Vec inwards = at(centre, side, 0, HALF, SPRING).minus(edge[0]);
        faces.add(new Face(Stone.VAULT, inwards, List.of(edge[0], edge[1], groin[1], groin[0])));
        faces.add(new Face(Stone.PILLAR, side.times(-1), List.of(ribTop[0], ribTop[1], ribFoot[1], ribFoot[0])));
        faces.add(new Face(Stone.PILLAR, inwards, List.of(ribFoot[0], ribFoot[1], ribMiddle[1], ribMiddle[0])));
    }

    private static List<Face> turned(Stone stone, Vec foot, double[] outline, int sides) {
        List<Face> faces = new ArrayList<>();
        for (int side = 0; side < sides; side++) {
            Vec left = spoke(side, sides), right = spoke(side + 1, sides);
            for (int i = 0; i + 3 < outline.length; i += 2) {
                Vec low = above(foot, outline[i + 1]), high = above(foot, outline[i + 3]);
                double lowRadius = outline[i], highRadius = outline[i + 2];
                faces.add(new Face(
                        stone,
                        above(left.times(outline[i + 3] - outline[i + 1]), lowRadius - highRadius),
                        List.of(
                                low.plus(left.times(lowRadius)),
                                low.plus(right.times(lowRadius)),
                                high.plus(right.times(highRadius)),
                                high.plus(left.times(highRadius)))));
            }
        }
        return faces;
    }

    private static Vec spoke(int index, int count) {
        int angle = (2 * index + 1) * Angles.TURN / (2 * count);
        return new Vec(Angles.cos(angle), 0, Angles.sin(angle));
    }

    private static Vec at(Vec centre, Vec side, double sideways, double outwards, double height) {
        return above(centre.plus(side.times(outwards)).plus(side.cross(UP).times(sideways)), height);
    }
}
