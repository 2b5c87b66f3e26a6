package jglide.tools.cli;

/** Exit statuses. Of several, the highest counts. */
final class Exit {
    static final int OK = 0;

    /** The input was understood, and something in it does not hold. */
    static final int MISMATCH = 1;

    /** The command line or a file is of no use. */
    static final int UNUSABLE = 2;

    private Exit() {}
}
