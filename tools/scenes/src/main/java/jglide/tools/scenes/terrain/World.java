package jglide.tools.scenes.terrain;

/**
 * One world's light, fog, sky and waves. Colours are {@code 0xRRGGBB}, and angles have 2,048 units to a turn.
 *
 * @param ambient {@code world_ambientrgb}
 * @param sun the first three components of {@code world_sunrgb}
 * @param sunAngle {@code world_sunangle}
 * @param sunSkew {@code world_sunskew}
 * @param fog {@code world_fogrgb}, which is also the clear colour
 * @param skyLevel {@code world_skylevel}: the Y of the sky
 * @param waves {@code world_wave}
 */
public record World(int ambient, int sun, int sunAngle, int sunSkew, int fog, int skyLevel, Waves waves) {
    /** What the engine takes for each entry that is missing. */
    public static final World DEFAULTS = new World(0x808080, 0x808064, 0, 0, 0, -3500, Waves.NONE);

    /** The weather that suits the generated islands. */
    public static final World MORNING = new World(0x5C6884, 0xFFECC0, 256, 380, 0xB4D2F0, -3500, new Waves(22, 48, 3));
}
