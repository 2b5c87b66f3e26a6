package jglide.tools.console;

/** Counts for messages. */
public final class Plurals {
    private Plurals() {}

    /** Returns a count with its noun, such as "1 frame" or "2 frames". */
    public static String count(long number, String noun) {
        return number + " " + noun + (number == 1 ? "" : "s");
    }
}
