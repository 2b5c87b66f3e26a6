package jglide.voodoo.chip;

import jglide.api.Profile;
import jglide.api.register.Field;
import jglide.api.register.Register;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.primitive.MipChain;
import jglide.voodoo.raster.primitive.TmuInput;

/** Decodes texture memory into the layout of {@link TmuInput}, so that the pipeline knows no formats. */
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

    /** The row that was decoded last. */
    private final long[] row = new long[256];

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
    static void expandNcc(TmuChip tmu, int[] colors) {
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

    /** Decodes consecutive levels to where a triangle expects them, and returns whether all their texels are opaque. */
    boolean decode(byte[] levels, int start, int format, int[] colors, TmuInput place, long[] texels) {
        useTable(format, colors);
        long common = OPAQUE;
        int tLod = place.tLod, stride = place.stride(), from = start;
        for (int level = place.topLevel; level <= MipChain.lastLevel(tLod); level += MipChain.levelStep(tLod)) {
            int width = MipChain.lastColumn(tLod, level) + 1, lastRow = MipChain.lastRow(tLod, level);
            int rowBytes = width * texelBytes(format), to = place.base + stride * place.firstRow(level);
            // Rows are decoded upwards. The top row lies below the bottom one, so it goes first, and again last.
            decodeRow(levels, from, format, width, texels, to);
            for (int y = lastRow; y >= 0; y--) {
                common &= decodeRow(levels, from + y * rowBytes, format, width, texels, to + y * stride);
            }
            from += (lastRow + 1) * rowBytes;
        }
        return common == OPAQUE;
    }

    private static int texelBytes(int format) {
        return format < SIXTEEN_BITS ? 1 : 2;
    }

    /** Returns up to 256 consecutive texels as ARGB, for a debugger. */
    int[] argb(TmuChip tmu, int format, int[] colors, int address, int count) {
        useTable(format, colors);
        byte[] bytes = new byte[2 * count];
        tmu.copy(address, bytes, 0, bytes.length);
        decodeRow(bytes, 0, format, count, new long[count + 1], 0);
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

    /** Stores a row above the one in {@link #row}, which it then replaces. It returns the bits that all its texels have. */
    private long decodeRow(byte[] memory, int address, int format, int width, long[] out, int start) {
        long[] low = lows[format], high = highs[format], lower = row;
        // An 8-bit format has zeros for the high byte.
        int bytes = texelBytes(format);
        long common = -1;
        for (int x = 0, at = address; x < width; x++, at += bytes) {
            long texel = low[memory[at] & 255] | high[memory[at + 1] & 255];
            out[start + x] = texel << 8 | lower[x];
            lower[x] = texel;
            common &= texel;
        }
        out[start + width] = out[start];
        return common;
    }
}
