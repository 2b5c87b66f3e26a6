package jglide.tools.scenes.crypt;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import jglide.tools.scenes.pipeline.Corner;
import jglide.tools.scenes.pipeline.Vec;

/** A flat, convex polygon with one visible side. Its texture is fixed in the world, so that coplanar faces join. */
public final class Face {
    /** Points closer than this, in world units, count as one. */
    private static final double TOLERANCE = 1e-6;

    private final Stone stone;
    private final List<Vec> corners;
    private final Vec normal;
    private final Sphere bounds;
    private final double area, planeOffset;

    /** The texture coordinates: s and t of each corner in turn. */
    private final float[] texels;

    /** Takes the corners in either order, and any direction that points out of the visible side. */
    public Face(Stone stone, Vec outwards, List<Vec> outline) {
        Vec doubled = new Vec(0, 0, 0);
        List<Vec> distinct = new ArrayList<>();
        for (int i = 0; i < outline.size(); i++) {
            Vec corner = outline.get(i), next = outline.get((i + 1) % outline.size());
            doubled = doubled.plus(corner.cross(next));
            if (corner.distance(next) > TOLERANCE) {
                distinct.add(corner);
            }
        }
        boolean reversed = doubled.dot(outwards) < 0;
        this.stone = stone;
        this.corners = List.copyOf(reversed ? distinct.reversed() : distinct);
        this.normal = doubled.unit().times(reversed ? -1 : 1);
        this.area = doubled.length() / 2;
        this.bounds = Sphere.around(corners);
        this.planeOffset = normal.dot(corners.getFirst());
        this.texels = new float[2 * corners.size()];
        Vec level = new Vec(normal.z(), 0, -normal.x());
        Vec across = level.length() < TOLERANCE ? new Vec(1, 0, 0) : level.unit(), down = normal.cross(across);
        // Whole repeats of the texture are taken off: the chip picks blurrier levels for larger coordinates.
        double firstS = 256 * Math.rint(across.dot(bounds.centre()) / 256);
        double firstT = 256 * Math.rint(down.dot(bounds.centre()) / 256);
        for (int i = 0; i < corners.size(); i++) {
            texels[2 * i] = (float) (across.dot(corners.get(i)) - firstS);
            texels[2 * i + 1] = (float) (down.dot(corners.get(i)) - firstT);
        }
    }

    /** Returns its material. */
    public Stone stone() {
        return stone;
    }

    /** Returns its corners. */
    public List<Vec> corners() {
        return corners;
    }

    /** Returns the unit vector out of its visible side. */
    public Vec normal() {
        return normal;
    }

    /** Returns a sphere that holds it. */
    public Sphere bounds() {
        return bounds;
    }

    /** Returns its area. */
    public double area() {
        return area;
    }

    /** Returns how far a point is above its plane. Behind the plane that is negative. */
    public double heightOf(Vec point) {
        return normal.dot(point) - planeOffset;
    }

    /** Returns the distance from a point to the nearest point of the polygon. */
    public double distanceTo(Vec point) {
        double nearestEdge = Double.POSITIVE_INFINITY;
        for (int i = 0; i < corners.size(); i++) {
            Vec start = corners.get(i), offset = point.minus(start);
            Vec edge = corners.get((i + 1) % corners.size()).minus(start);
            if (edge.cross(offset).dot(normal) < 0) {
                double along = Math.clamp(offset.dot(edge) / edge.dot(edge), 0, 1);
                nearestEdge = Math.min(nearestEdge, offset.distance(edge.times(along)));
            }
        }
        return Double.isFinite(nearestEdge) ? nearestEdge : Math.abs(heightOf(point));
    }

    /** Gives a corner the texture coordinates of one of this face's. */
    public void texture(int index, Corner corner) {
        corner.texel(texels[2 * index], texels[2 * index + 1]);
    }

    /** Returns its pieces in the cubes of a grid. All faces are cut by the same planes, so their pieces still meet. */
    public List<Face> diced(double size) {
        List<Face> pieces = List.of(this);
        for (ToDoubleFunction<Vec> axis : List.<ToDoubleFunction<Vec>>of(Vec::x, Vec::y, Vec::z)) {
            pieces = pieces.stream()
                    .flatMap(piece -> piece.sliced(axis, size).stream())
                    .toList();
        }
        return pieces;
    }

    /** Cuts it by horizontal planes at this spacing, and returns the pieces. */
    public List<Face> layered(double size) {
        return sliced(Vec::y, size);
    }

    private List<Face> sliced(ToDoubleFunction<Vec> axis, double size) {
        var extent = corners.stream().mapToDouble(axis).summaryStatistics();
        List<Face> slices = new ArrayList<>();
        Face rest = this;
        for (int i = (int) Math.ceil((extent.getMin() + TOLERANCE) / size);
                i * size < extent.getMax() - TOLERANCE;
                i++) {
            double cut = i * size;
            slices.add(rest.where(point -> cut - axis.applyAsDouble(point)));
            rest = rest.where(point -> axis.applyAsDouble(point) - cut);
        }
        slices.add(rest);
        return slices;
    }

    /** Returns the part where a linear function is not negative. */
    private Face where(ToDoubleFunction<Vec> clearance) {
        List<Vec> part = new ArrayList<>();
        for (int i = 0; i < corners.size(); i++) {
            Vec from = corners.get(i), to = corners.get((i + 1) % corners.size());
            double here = clearance.applyAsDouble(from), there = clearance.applyAsDouble(to);
            if (here >= 0) {
                part.add(from);
            }
            if (here * there < 0) {
                part.add(from.towards(to, here / (here - there)));
            }
        }
        return new Face(stone, normal, part);
    }
}
