package jglide.voodoo.inspect;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HexFormat;
import java.util.Locale;
import jglide.api.register.Parameter;

/** Spells the chip's numbers. */
final class Numbers {
    private static final MathContext DIGITS = new MathContext(9);

    private Numbers() {}

    static String hex(long value, int bits) {
        return "0x" + HexFormat.of().withUpperCase().toHexDigits(value, Math.ceilDiv(bits, 4));
    }

    static String signedHex(long value) {
        return (value < 0 ? "-0x" : "0x") + Long.toHexString(Math.abs(value)).toUpperCase(Locale.ROOT);
    }

    static String decimal(long value, int fractionBits) {
        return new BigDecimal(Math.scalb((double) value, -fractionBits), DIGITS)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Returns the value, its bits and its format. The format grows if the value has overflowed it. */
    static String fixed(long value, int integerBits, int fractionBits) {
        int needed = Long.SIZE - Long.numberOfLeadingZeros(value < 0 ? ~value << 1 : value);
        int bits = needed <= integerBits + fractionBits ? integerBits + fractionBits : 4 * Math.ceilDiv(needed, 4);
        return decimal(value, fractionBits) + "  " + hex(value, bits) + " in " + (bits - fractionBits) + "."
                + fractionBits;
    }

    /** Returns the integer bits of a {@link Parameter}; S, T and W may overflow theirs. */
    static int integerBits(int parameter) {
        return parameter >= Parameter.S ? 16 : parameter == Parameter.Z ? 20 : 12;
    }

    static int fractionBits(int parameter) {
        return parameter >= Parameter.S ? 32 : 12;
    }

    /** Drops the noise above a colour's 24 bits. */
    static long significant(int parameter, long value) {
        return parameter == Parameter.Z || parameter >= Parameter.S ? value : value << 40 >> 40;
    }
}
