package jglide.voodoo.chip;

import jglide.api.Profile;
import jglide.api.register.Field;
import jglide.api.register.Register;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.data.TextureInput;

/** Decodes texture memory into the layout of {@link TextureInput}, so that the pipeline knows no formats. */
final class TexelDecoder {
    private static final int RGB_332 = 0, YIQ = 1, ALPHA = 2, INTENSITY = 3, ALPHA_INTENSITY_44 = 4, PALETTE = 5;
    private static final int SIXTEEN_BITS = 8,
            RGB_565 = 10,
            ARGB_1555 = 11,
            ARGB_4444 = 12,
            ALPHA_INTENSITY_88 = 13,
            ALPHA_PALETTE = 14;
    private static final long OPAQUE = spread(0xFF000000);

    /** By format: what each value of a texel's low and high byte adds to its {@linkplain #spread channels}. */
    private final long[][] lows = new long[16][256], highs = new long[16][256];

    private long[] row = new long[257], spareRow = new long[257];

    TexelDecoder(Profile profile) {
        Field whole = new Field(0, 8),
                lowHalf = new Field(0, 4),
                highHalf = new Field(4, 4),
                highByte = new Field(8, 8);
        define(RGB_332, Channels.argb(0, 3, 3, 2));
        define(ALPHA, new Channels(whole, whole, whole, whole));
        define(INTENSITY, new Channels(Channels.ABSENT, whole, whole, whole));
        define(ALPHA_INTENSITY_44, new Channels(highHalf, lowHalf, lowHalf, lowHalf));
        define(SIXTEEN_BITS + RGB_332, Channels.argb(8, 3, 3, 2));
        define(SIXTEEN_BITS + YIQ, Channels.argb(8, 0, 0, 8));
        define(RGB_565, Channels.argb(0, 5, 6, 5));
        define(ARGB_1555, Channels.argb(1, 5, 5, 5));
        define(ARGB_4444, Channels.argb(4, 4, 4, 4));
        define(ALPHA_INTENSITY_88, new Channels(highByte, whole, whole, whole));
        define(ALPHA_PALETTE, Channels.argb(8, 0, 0, 8));
        for (int value = 0; profile == Profile.DOSBOX_X && value < 256; value++) {
            // DOSBox-X puts two bits of green where the third copy of blue's belong.
            for (int format = RGB_332; format <= SIXTEEN_BITS; format += SIXTEEN_BITS) {
                lows[format][value] = (lows[format][value] & ~spread(0x0C)) | spread(value << 2 & 0xC0);
            }
        }
    }

    private void define(int format, Channels channels) {
        int[] low = channels.table(0), high = channels.table(1);
        for (int value = 0; value < 256; value++) {
            lows[format][value] = spread(low[value]) | (channels.alpha().width() == 0 ? OPAQUE : 0);
            highs[format][value] = spread(high[value]);
        }
    }

    /** Gives red, green, blue and alpha 16 bits each. */
    private static long spread(int argb) {
        return (argb >> 16 & 0xFF) | (argb & 0xFF00) << 8 | (argb & 0xFFL) << 32 | (long) (argb >>> 24) << 48;
    }

    static boolean usesPalette(int format) {
        return format == PALETTE || format == ALPHA_PALETTE;
    }

    static boolean usesNcc(int format) {
        return format % SIXTEEN_BITS == YIQ;
    }

    /** Fills in the colour of each YIQ 422 texel: a luminance plus one of four I and one of four Q vectors of 9-bit channels. */
    static void expandNcc(Tmu tmu, int[] colors) {
        int table = Register.NCC_TABLE + Register.NCC_TABLE_WORDS * TextureMode.NCC_SELECT.get(tmu.mode());
        for (int texel = 0; texel < 256; texel++) {
            int luminance = tmu.register(table + (texel >> 6)) >> 8 * (texel >> 4 & 3) & 255;
            int i = tmu.register(table + 4 + (texel >> 2 & 3)), q = tmu.register(table + 8 + (texel & 3));
            int color = 0xFF;
            for (int toSign = 5; toSign <= 23; toSign += 9) {
                color = color << 8 | Math.clamp(luminance + (i << toSign >> 23) + (q << toSign >> 23), 0, 255);
            }
            colors[texel] = color;
        }
    }

    /** Decodes a TMU's texture from a given index on; {@code colors} is the table of a format that needs one. */
    void decode(Tmu tmu, int[] colors, long[] texels, int start) {
        int format = TextureMode.FORMAT.get(tmu.mode()), lod = tmu.lod(), stride = TextureInput.stride(lod);
        useTable(format, colors);
        for (int level = TextureInput.firstLevel(lod);
                level <= TextureInput.lastLevel(lod);
                level += 1 + TextureLod.SPLIT.get(lod)) {
            int width = tmu.width(level), height = tmu.height(level), address = tmu.levelAddress(level);
            int first = start + stride * TextureInput.firstRow(lod, level);
            decodeRow(tmu.memory, address, format, width);
            for (int y = height - 1; y >= 0; y--) {
                long[] lower = row;
                row = spareRow;
                spareRow = lower;
                decodeRow(tmu.memory, address + (y * width << tmu.texelShift()), format, width);
                pair(row, lower, width + 1);
                System.arraycopy(lower, 0, texels, first + y * stride, width + 1);
            }
        }
    }

    /** Returns up to 256 consecutive texels as ARGB, for a debugger. */
    int[] argb(byte[] memory, int format, int[] colors, int address, int count) {
        useTable(format, colors);
        decodeRow(memory, address, format, count);
        int[] argb = new int[count];
        for (int x = 0; x < count; x++) {
            long texel = row[x];
            argb[x] = (int) (texel >> 48 << 24 | (texel & 255) << 16 | (texel >> 16 & 255) << 8 | (texel >> 32 & 255));
        }
        return argb;
    }

    private void useTable(int format, int[] colors) {
        if (usesPalette(format) || usesNcc(format)) {
            long kept = format < SIXTEEN_BITS ? -1 : ~OPAQUE;
            for (int value = 0; value < 256; value++) {
                lows[format][value] = spread(colors[value]) & kept;
            }
        }
    }

    private void decodeRow(byte[] memory, int address, int format, int width) {
        long[] low = lows[format], high = highs[format], out = row;
        int wrap = memory.length - 1;
        if (format < SIXTEEN_BITS) {
            for (int x = 0; x < width; x++) {
                out[x] = low[memory[(address + x) & wrap] & 255];
            }
        } else {
            for (int x = 0; x < width; x++) {
                out[x] = low[memory[(address + 2 * x) & wrap] & 255] | high[memory[(address + 2 * x + 1) & wrap] & 255];
            }
        }
        out[width] = out[0];
    }

    /** Puts each texel of a row in the high bytes of the one below it. */
    private static void pair(long[] upper, long[] lower, int length) {
        for (int x = 0; x < length; x++) {
            lower[x] |= upper[x] << 8;
        }
    }
}
