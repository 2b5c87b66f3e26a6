package jglide.api;

import jglide.api.constants.Aspect;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.TextureTable;

/**
 * The sizes of textures, in a program's data and in a TMU's memory.
 *
 * <p>A level or aspect out of range counts as the nearest legal one, so that no size is negative or huge.
 */
public final class TextureLayout {
    /** The size of a {@code GuTexPalette}: 256 words of {@code 0xRRGGBB}. */
    public static final int PALETTE_BYTES = 1024;

    /** The size of a {@code GuNccTable}. */
    public static final int NCC_TABLE_BYTES = 112;

    /** Where an NCC table's twelve packed words start. They are all of it that a download reads. */
    public static final int NCC_PACKED_OFFSET = 64;

    private static final int LONGEST_SIDE = 256;
    private static final int SMALLEST_LEVEL = 8;
    private static final int SQUARE = 3;

    private TextureLayout() {}

    /** Returns a level's width in texels. */
    public static int width(Lod lod, Aspect aspect) {
        return side(level(lod), tallness(aspect));
    }

    /** Returns a level's height in texels. */
    public static int height(Lod lod, Aspect aspect) {
        return side(level(lod), -tallness(aspect));
    }

    /** Returns 1 or 2. */
    public static int bytesPerTexel(TextureFormat format) {
        return format.value() < TextureFormat.GR_TEXFMT_ARGB_8332.value() ? 1 : 2;
    }

    /** Returns the bytes of data in one row of a level. Rows have no padding. */
    public static int rowBytes(Lod lod, Aspect aspect, TextureFormat format) {
        return width(lod, aspect) * bytesPerTexel(format);
    }

    /** Returns the bytes of data in one level. */
    public static int levelBytes(Lod lod, Aspect aspect, TextureFormat format) {
        return rowBytes(lod, aspect, format) * height(lod, aspect);
    }

    /** Returns the bytes of data in all levels, which a download needs even if it loads only the even or odd ones. */
    public static int dataBytes(TexInfo info) {
        int tallness = tallness(info.aspect());
        int texels = 0;
        for (int level = level(info.largeLod()); level <= level(info.smallLod()); level++) {
            texels += side(level, tallness) * side(level, -tallness);
        }
        return texels * bytesPerTexel(info.format());
    }

    /** Returns the bytes of data in a palette or an NCC table. */
    public static int tableBytes(TextureTable type) {
        return type.equals(TextureTable.GR_TEXTABLE_PALETTE) ? PALETTE_BYTES : NCC_TABLE_BYTES;
    }

    /** Returns whether texels of this format are decoded by an NCC table. */
    public static boolean usesNccTable(TextureFormat format) {
        return format.equals(TextureFormat.GR_TEXFMT_YIQ_422) || format.equals(TextureFormat.GR_TEXFMT_AYIQ_8422);
    }

    /** Returns whether texels of this format are decoded by the palette. */
    public static boolean usesPalette(TextureFormat format) {
        return format.equals(TextureFormat.GR_TEXFMT_P_8) || format.equals(TextureFormat.GR_TEXFMT_AP_88);
    }

    /** Returns whether a level is one of the chosen. */
    public static boolean holds(LevelMask evenOdd, Lod lod) {
        return holds(evenOdd, lod.value());
    }

    /** Returns the bytes of texture memory that the chosen levels take, a multiple of 8. */
    public static int memoryBytes(LevelMask evenOdd, Lod smallLod, Lod largeLod, Aspect aspect, TextureFormat format) {
        return (storedBytes(evenOdd, level(largeLod), level(smallLod) + 1, aspect, format) + 7) & ~7;
    }

    /**
     * Returns the bytes that the chosen levels larger than {@code lod} would take. A TMU finds every level from where
     * the 256-texel level would be, which is this far below the address of a texture whose largest level is {@code lod}.
     */
    public static int levelOffset(LevelMask evenOdd, Lod lod, Aspect aspect, TextureFormat format) {
        return storedBytes(evenOdd, 0, level(lod), aspect, format);
    }

    private static int storedBytes(
            LevelMask evenOdd, int firstLevel, int endLevel, Aspect aspect, TextureFormat format) {
        int tallness = tallness(aspect);
        int texels = 0;
        for (int level = firstLevel; level < endLevel; level++) {
            if (holds(evenOdd, level)) {
                // Memory is interleaved in blocks of 2 x 2 texels.
                texels += Math.max(2, side(level, tallness)) * Math.max(2, side(level, -tallness));
            }
        }
        return texels * bytesPerTexel(format);
    }

    private static boolean holds(LevelMask evenOdd, int level) {
        return (evenOdd.value() >> (level & 1) & 1) != 0;
    }

    private static int side(int level, int halvings) {
        return Math.max(1, LONGEST_SIDE >> (level + Math.max(0, halvings)));
    }

    private static int level(Lod lod) {
        return Math.clamp(lod.value(), 0, SMALLEST_LEVEL);
    }

    /** Returns the base-2 logarithm of height over width. */
    private static int tallness(Aspect aspect) {
        return Math.clamp(aspect.value(), 0, 2 * SQUARE) - SQUARE;
    }
}
