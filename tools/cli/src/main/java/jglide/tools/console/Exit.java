package jglide.tools.console;

/** Exit statuses. Of several, the highest counts. */
public final class Exit {
    public static final int OK = 0;

    /** The input was understood, and something in it does not hold. */
    public static final int MISMATCH = 1;

    /** The command line or a file is of no use. */
    public static final int UNUSABLE = 2;

    private Exit() {}
}
