package jglide.voodoo.inspect;

import java.util.List;

/**
 * What a TMU has selected.
 *
 * @param format the encoding of its texels
 * @param levels the levels that the LOD limits allow, largest first
 * @param palette the palette or the expanded NCC table as ARGB, if the format has one; else empty
 * @param memory for each 1,024 bytes of the TMU's memory their mean, or -1 if all are zero
 */
public record Texture(String format, List<Level> levels, int[] palette, int[] memory) {
    /**
     * A mipmap level.
     *
     * @param level 0 for 256 texels, up to 8 for one
     * @param width its columns
     * @param height its rows
     * @param address its place in memory
     * @param bytes its size there
     * @param argb its texels as the pipeline gets them
     */
    public record Level(int level, int width, int height, int address, int bytes, int[] argb) {}
}
