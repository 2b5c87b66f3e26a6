package jglide.tools.scenes.terrain;

import jglide.tools.scenes.pipeline.Angles;

/**
 * Rings of waves around the middle of the map.
 *
 * @param amplitude in world units; 0 turns waves off
 * @param speed angle units per tick
 * @param frequency angle units per squared cell of distance
 */
public record Waves(int amplitude, int speed, int frequency) {
    /** Still water. */
    public static final Waves NONE = new Waves(0, 0, 0);

    /** The rate of the PC's timer, which drives the waves. */
    public static final double TICKS_PER_SECOND = 18.2065;

    /** Returns the Y of a water vertex whose Y at rest is {@code base}. */
    public float y(float base, int column, int row, int ticks) {
        int across = column - TerrainMap.SIDE / 2, down = row - TerrainMap.SIDE / 2;
        int phase = (across * across + down * down) * frequency + ticks * speed;
        return (float) (base + (double) Angles.cos(phase) * amplitude - amplitude / 2.0);
    }
}
