package jglide.voodoo.inspect;

import java.util.List;

/**
 * How the card is set, read from its registers. Culling and hints are the driver's, and are absent without one.
 *
 * @param glide the Glide calls that would set it so, with their arguments; colours are ARGB
 * @param equations each combine unit, the fog and the blender, with 1 for 255
 * @param registers the registers
 */
public record CardState(List<Setting> glide, List<Setting> equations, List<RegisterValue> registers) {
    /**
     * A named piece of state.
     *
     * @param name what it is
     * @param value how it is set
     */
    public record Setting(String name, String value) {}

    /**
     * A register.
     *
     * @param name its name in the data sheet, after that of its TMU if it has one
     * @param value its bits
     * @param fields its fields, from the lowest
     */
    public record RegisterValue(String name, int value, List<FieldValue> fields) {}

    /**
     * A field of a register.
     *
     * @param name what it controls
     * @param shift its lowest bit
     * @param width its bits
     * @param value its value, unsigned
     */
    public record FieldValue(String name, int shift, int width, int value) {}
}
