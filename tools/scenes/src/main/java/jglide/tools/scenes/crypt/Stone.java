package jglide.tools.scenes.crypt;

import jglide.tools.scenes.art.ColorRamp;
import jglide.tools.scenes.art.Noise;
import jglide.tools.scenes.art.Pattern;

/** What a face is made of. Each texture covers 256 world units. */
public enum Stone {
    FLOOR(3, 3, 1.6, 0x5C5854, 0xB8B0A4, 0xF4ECDC),
    WALL(4, 8, 1.3, 0x605448, 0xC4B49C, 0xFCF0D8),
    VAULT(8, 16, 0.8, 0x68584C, 0xC8A890, 0xF4DCC4),
    PILLAR(1, 4, 0.9, 0x706C68, 0xD4CCC0, 0xFFFCF4),
    IRON(1, 1, 0, 0x141414, 0x3C3834, 0x686058);

    private static final int SIDE = 256;

    private final int blocks, courses;
    private final double joint;
    private final ColorRamp colors;

    Stone(int blocks, int courses, double joint, int... stops) {
        this.blocks = blocks;
        this.courses = courses;
        this.joint = joint;
        this.colors = new ColorRamp(256, stops);
    }

    /** Returns staggered courses of weathered blocks. */
    int[] paint(long seed) {
        long own = seed + 10L * ordinal();
        Noise grain = Noise.repeating(own), chips = Noise.repeating(own + 1);
        Pattern masonry = (u, v) -> {
            int course = (int) (v * courses);
            double along = u * blocks + course * 0.5 + 0.3 * Noise.random(own, -1, course);
            double x = (along % 1) * SIDE / blocks, y = (v * courses - course) * SIDE / courses;
            double fromTop = blocks == 1 ? y : Math.min(x, y), fromBottom = (double) SIDE / courses - y;
            fromBottom = blocks == 1 ? fromBottom : Math.min(fromBottom, (double) SIDE / blocks - x);
            double wear = joint * 2 * chips.fractal(u, v, 16, 2, 0.7);
            double face = Noise.ease(wear - 1, wear + 1.5, Math.min(fromTop, fromBottom));
            double bevel = Noise.ease(wear + 5, wear, fromTop) - Noise.ease(wear + 5, wear, fromBottom);
            double tone = 0.42 + 0.26 * Noise.random(own, (int) along % blocks, course) + 0.13 * bevel;
            return colors.at(0.08 + face * (tone - 0.08) + 0.75 * (grain.fractal(u, v, 8, 5, 0.8) - 0.5));
        };
        return masonry.paint(this == IRON ? SIDE / 8 : SIDE);
    }
}
