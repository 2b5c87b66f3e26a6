package jglide.tools.scenes.terrain;

import static jglide.tools.scenes.terrain.TerrainMap.SIDE;

import jglide.tools.scenes.art.Noise;
import jglide.tools.scenes.pipeline.CameraPath;
import jglide.tools.scenes.pipeline.Pose;
import jglide.tools.scenes.pipeline.Vec;

/** Generates mountains around a winding strait, and a flight along it. Distances are in cells. */
public final class Islands {
    private static final double MIDDLE = SIDE / 2.0, RADIUS = 60, WINDING = 3.5, BENDS = 11;
    private static final double START = 0.9, RADIANS_PER_FRAME = 0.0017, LOOK_AHEAD = 0.11;

    /** In world units. */
    private static final double PEAK = 1550, CLEARANCE = 430, GAZE_DROP = 170;

    private static final float BEACH = 12;

    private Islands() {}

    /** Returns the heights for a {@link TerrainMap}. The sea is at 0. */
    public static float[] heights(long seed) {
        Noise coast = Noise.repeating(seed), ridges = Noise.repeating(seed + 1), massifs = Noise.repeating(seed + 2);
        float[] heights = new float[SIDE * SIDE];
        for (int i = 0; i < heights.length; i++) {
            int column = i % SIDE, row = i / SIDE;
            double u = (double) column / SIDE, v = (double) row / SIDE, x = column - MIDDLE, y = row - MIDDLE;
            double radius = Math.sqrt(x * x + y * y);
            double fromRoute = Math.abs(radius - routeRadius(StrictMath.atan2(y, x)));
            double bays = 2.6 * Noise.ease(0.3, 0.8, coast.fractal(u, v, 44, 2, 0.5));
            double inland = Math.min(fromRoute - 1.1, MIDDLE - 12 - radius) - bays;
            double ridge = 1 - Math.abs(2 * ridges.fractal(u, v, 40, 3, 0.6) - 1);
            double relief = (0.25 + 0.75 * ridge * ridge) * (0.55 + 0.6 * massifs.at(u, v, 24));
            heights[i] = inland <= 0 ? 0 : (float) Math.ceil(PEAK * relief * Noise.ease(0.4, 8, inland) + 6 * inland);
        }
        flattenBeaches(heights);
        return heights;
    }

    /** The waterline runs through the middle of a cell, and would climb the slope of a steep one. */
    private static void flattenBeaches(float[] heights) {
        for (int i = 0; i < heights.length; i++) {
            for (int around = 0; around < TerrainMap.AROUND && heights[i] == 0; around++) {
                int neighbour = TerrainMap.around(i, around);
                heights[neighbour] = Math.min(heights[neighbour], BEACH);
            }
        }
    }

    /** Returns a round flight that follows the generated strait, and keeps above the ground of any map. */
    public static CameraPath flight(TerrainMap map) {
        return frame -> {
            double angle = START + frame * RADIANS_PER_FRAME;
            Vec eye = route(map, angle), ahead = route(map, angle + LOOK_AHEAD);
            return Pose.looking(eye, new Vec(ahead.x(), eye.y() + GAZE_DROP, ahead.z()));
        };
    }

    private static Vec route(TerrainMap map, double angle) {
        double column = MIDDLE + routeRadius(angle) * StrictMath.cos(angle);
        double row = MIDDLE + routeRadius(angle) * StrictMath.sin(angle);
        // Each vertex lifts the camera by its full height when near, and smoothly less with distance.
        double ground = 0;
        for (int r = (int) row - 4; r <= row + 5; r++) {
            for (int c = (int) column - 4; c <= column + 5; c++) {
                double distance = Math.sqrt((c - column) * (c - column) + (r - row) * (r - row));
                ground = Math.min(ground, map.y(c, r) * Noise.ease(4, 1.5, distance));
            }
        }
        return new Vec(TerrainMap.x(column), ground - CLEARANCE, TerrainMap.z(row));
    }

    private static double routeRadius(double angle) {
        return RADIUS + WINDING * StrictMath.sin(BENDS * angle);
    }
}
