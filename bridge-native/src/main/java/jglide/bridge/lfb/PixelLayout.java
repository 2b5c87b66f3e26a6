package jglide.bridge.lfb;

import jglide.api.constants.LfbWriteMode;

/**
 * Where the channels lie in a stored pixel.
 *
 * @param bytes 2 or 4
 * @param alpha the field that holds alpha or, in a format without, is ignored; it may have no bits
 * @param hasDepth whether the highest 16 bits are the depth
 */
record PixelLayout(int bytes, Field alpha, Field red, Field green, Field blue, boolean hasAlpha, boolean hasDepth) {
    /** For where every store has an effect: a pixel that pictures seldom have. Never all zeros or all ones. */
    static final int RARE_RGB = 0xEB15C7, RARE_ALPHA = 0x01, RARE_DEPTH = 0x5AA5;

    private static final int RARE_SPARE_BITS = 0xA5;

    record Field(int shift, int bits) {
        int mask() {
            return (1 << bits) - 1 << shift;
        }

        /** Places the high bits of a byte. */
        int narrow(int level) {
            return (level & 0xFF) >> Byte.SIZE - bits << shift;
        }

        /** Widens a value of this field to a byte, by repeating its bits. */
        int widen(int value) {
            int level = value << Byte.SIZE - bits;
            for (int filled = bits; filled > 0 && filled < Byte.SIZE; filled *= 2) {
                level |= level >> filled;
            }
            return level;
        }

        boolean canHold(int level) {
            return widen(narrow(level) >>> shift) == (level & 0xFF);
        }
    }

    /** Describes a mode. The lanes are a {@code ColorFormat}: ARGB, ABGR, RGBA or BGRA. */
    static PixelLayout of(LfbWriteMode mode, int lanes) {
        if (mode.equals(LfbWriteMode.GR_LFBWRITEMODE_ZA16)) {
            Field none = new Field(0, 0);
            return new PixelLayout(Short.BYTES, none, none, none, none, false, true);
        }
        boolean hasDepth = mode.value() >= LfbWriteMode.GR_LFBWRITEMODE_565_DEPTH.value();
        LfbWriteMode color = new LfbWriteMode(mode.value() % LfbWriteMode.GR_LFBWRITEMODE_565_DEPTH.value());
        boolean eightBits = color.value() >= LfbWriteMode.GR_LFBWRITEMODE_888.value();
        int outer = eightBits ? 8 : 5, middle = color.equals(LfbWriteMode.GR_LFBWRITEMODE_565) ? 6 : outer;
        int spare = (eightBits ? 32 : 16) - 2 * outer - middle;
        boolean alphaFirst = lanes < 2, redFirst = lanes % 2 == 0;
        int base = alphaFirst ? 0 : spare;
        Field low = new Field(base, outer), high = new Field(base + outer + middle, outer);
        return new PixelLayout(
                Pixels.bytes(mode.value()),
                new Field(alphaFirst ? 2 * outer + middle : 0, spare),
                redFirst ? high : low,
                new Field(base + outer, middle),
                redFirst ? low : high,
                color.equals(LfbWriteMode.GR_LFBWRITEMODE_1555) || color.equals(LfbWriteMode.GR_LFBWRITEMODE_8888),
                hasDepth);
    }

    boolean hasColor() {
        return green.bits > 0;
    }

    int color(int rgb) {
        return red.narrow(rgb >> 16) | green.narrow(rgb >> 8) | blue.narrow(rgb);
    }

    /** Returns the bits of a pixel that are not its colour. */
    int rest(int opacity, int depth) {
        return alpha.narrow(hasAlpha ? opacity : RARE_SPARE_BITS) | (hasDepth ? depth << Byte.SIZE * bytes - 16 : 0);
    }

    int rareRest() {
        return rest(RARE_ALPHA, RARE_DEPTH);
    }

    int rare() {
        return color(RARE_RGB) | rareRest();
    }

    /** Returns the lowest bit of each colour channel. */
    int lowestBits() {
        return 1 << red.shift | 1 << green.shift | 1 << blue.shift;
    }
}
