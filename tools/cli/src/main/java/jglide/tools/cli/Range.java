package jglide.tools.cli;

/** Holds an option's number to its range. */
final class Range {
    private Range() {}

    static void requireIndex(String option, long value) {
        if (value < 0) {
            throw new IllegalArgumentException(option + " counts from 0, so it cannot be " + value);
        }
    }

    static void require(String option, Number value, long least, long most) {
        if (!(value.doubleValue() >= least && value.doubleValue() <= most)) {
            throw new IllegalArgumentException(option + " must be from " + least + " to " + most + ", not " + value);
        }
    }
}
