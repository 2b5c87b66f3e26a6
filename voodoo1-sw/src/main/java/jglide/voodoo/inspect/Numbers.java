package jglide.voodoo.inspect;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.HexFormat;
import jglide.api.register.Parameter;

/** Spells the chip's numbers. */
final class Numbers {
    private static final MathContext DIGITS = new MathContext(9);

    private Numbers() {}

    static String hex(long value, int bits) {
        return "0x" + HexFormat.of().withUpperCase().toHexDigits(value, Math.ceilDiv(bits, 4));
    }

    static String decimal(long value, int fractionBits) {
        return new BigDecimal(Math.scalb((double) value, -fractionBits), DIGITS)
                .stripTrailingZeros()
                .toPlainString();
    }

    /** Returns the value, its bits and its format. */
    static String fixed(long value, int integerBits, int fractionBits) {
        return decimal(value, fractionBits) + "  " + hex(value, integerBits + fractionBits) + " in " + integerBits + "."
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
