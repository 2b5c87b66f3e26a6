package jglide.traces.format;

/**
 * Reads a JSON number as the nearest float. A text trace is mostly short decimals, and on those the JDK's and Jackson's
 * parsers, and the compiling of them, take as long as all the rest of reading.
 */
final class Decimals {
    /** Characters that cannot make a number of 2^53 or more. */
    private static final int EXACT_LENGTH = 15;

    private static final double[] POWERS_OF_TEN = {
        1, 1e1, 1e2, 1e3, 1e4, 1e5, 1e6, 1e7, 1e8, 1e9, 1e10, 1e11, 1e12, 1e13, 1e14
    };

    /** The bits that a double has beyond a float, and their value halfway between two floats. */
    private static final long EXTRA_BITS = (1L << 29) - 1, HALFWAY = 1L << 28;

    private Decimals() {}

    static float parse(char[] text, int offset, int length) {
        boolean negative = text[offset] == '-';
        int end = offset + length, at = negative ? offset + 1 : offset, point = end - 1;
        long digits = 0;
        for (; at < end && text[at] <= '9'; at++) {
            if (text[at] == '.') {
                point = at;
            } else {
                digits = 10 * digits + (text[at] - '0');
            }
        }
        if (at == end && length <= EXACT_LENGTH) {
            // Both operands are exact, so this is the nearest double. Rounding again can only go wrong at a tie.
            double value = (double) digits / POWERS_OF_TEN[end - 1 - point];
            if ((Double.doubleToRawLongBits(value) & EXTRA_BITS) != HALFWAY) {
                return (float) (negative ? -value : value);
            }
        }
        return Float.parseFloat(new String(text, offset, length));
    }
}
