package jglide.voodoo.chip;

import jglide.api.register.Field;
import org.jspecify.annotations.Nullable;

/** One way to read a word written to the linear frame buffer: a format of {@code lfbMode} in one order of lanes. */
final class LfbFormat {
    private static final int RGB_565 = 0,
            RGB_555 = 1,
            ARGB_1555 = 2,
            RGB_888 = 4,
            ARGB_8888 = 5,
            WITH_DEPTH = 12,
            DEPTH_ONLY = 15;

    /** Whether a word holds two pixels rather than one. */
    final boolean paired;

    final boolean hasColor, hasAlpha, hasDepth;

    /** What each byte of a pixel adds to its ARGB. */
    private final int[] first, second, third, fourth;

    private LfbFormat(int format, Channels channels) {
        paired = format <= ARGB_1555 || format == DEPTH_ONLY;
        hasColor = format != DEPTH_ONLY;
        hasAlpha = hasColor && (format % WITH_DEPTH == ARGB_1555 || format == ARGB_8888);
        hasDepth = format >= WITH_DEPTH;
        Channels used =
                hasAlpha ? channels : new Channels(Channels.ABSENT, channels.red(), channels.green(), channels.blue());
        first = used.table(0);
        second = used.table(1);
        third = used.table(2);
        fourth = used.table(3);
    }

    /** Returns null for a reserved format. The lanes are ARGB, ABGR, RGBA or BGRA. */
    static @Nullable LfbFormat of(int format, int lanes) {
        return switch (format) {
            case RGB_565, WITH_DEPTH + RGB_565 -> new LfbFormat(format, inLanes(0, 5, 6, lanes));
            case RGB_555, ARGB_1555, WITH_DEPTH + RGB_555, WITH_DEPTH + ARGB_1555 ->
                new LfbFormat(format, inLanes(1, 5, 5, lanes));
            case RGB_888, ARGB_8888 -> new LfbFormat(format, inLanes(8, 8, 8, lanes));
            case DEPTH_ONLY -> new LfbFormat(format, Channels.argb(0, 0, 0, 0));
            default -> null;
        };
    }

    private static Channels inLanes(int alphaBits, int outerBits, int greenBits, int lanes) {
        boolean alphaLast = lanes >= 2, redLast = hasBlueFirst(lanes);
        int base = alphaLast ? alphaBits : 0;
        Field low = new Field(base, outerBits), green = new Field(base + outerBits, greenBits);
        Field high = new Field(base + outerBits + greenBits, outerBits);
        Field alpha = new Field(alphaLast ? 0 : 2 * outerBits + greenBits, alphaBits);
        return new Channels(alpha, redLast ? low : high, green, redLast ? high : low);
    }

    /** Returns whether the lanes are ABGR or BGRA. */
    static boolean hasBlueFirst(int lanes) {
        return lanes % 2 == 1;
    }

    /** Returns whether a word holds two 16-bit values, which a word swap exchanges. */
    boolean hasHalves() {
        return paired || hasDepth;
    }

    int argb16(int pixel) {
        return first[pixel & (first.length - 1)] | second[pixel >> 8 & (second.length - 1)];
    }

    int argb32(int pixel) {
        return argb16(pixel) | third[pixel >> 16 & (third.length - 1)] | fourth[pixel >> 24 & (fourth.length - 1)];
    }
}
