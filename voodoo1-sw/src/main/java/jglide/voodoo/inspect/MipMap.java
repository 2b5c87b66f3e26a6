package jglide.voodoo.inspect;

import java.util.List;
import jglide.api.constants.TextureFormat;

/**
 * A texture in a TMU's memory.
 *
 * @param tmu the TMU
 * @param format the encoding of its texels
 * @param levels its levels, largest first
 * @param loadedBy the {@linkplain Inspector#label label} under which it was downloaded, or -1 if that was not seen
 */
public record MipMap(int tmu, TextureFormat format, List<Level> levels, long loadedBy) {
    /**
     * A mipmap level.
     *
     * @param level 0 for 256 texels, up to 8 for one
     * @param width its columns
     * @param height its rows
     * @param address its place in memory
     * @param bytes its size there
     */
    public record Level(int level, int width, int height, int address, int bytes) {
        int end() {
            return address + bytes;
        }
    }

    private static final int ADDRESS_BITS = 22;

    /** Returns a number that differs for any other texture, and for a later download to the same place. */
    public long id() {
        return ((loadedBy + 1) << 1 | tmu) << ADDRESS_BITS | levels.getFirst().address;
    }
}
