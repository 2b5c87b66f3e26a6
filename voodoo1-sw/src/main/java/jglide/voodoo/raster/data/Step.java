package jglide.voodoo.raster.data;

/** One use of a stage in a state's pipeline. Each stage says what its planes and settings mean. */
public final class Step {
    public static final int MAX_INPUTS = 4;
    public static final int MAX_OUTPUTS = 4;
    public static final int MAX_SETTINGS = 4;

    /** The stage's place in a table of stages. */
    public int stage;

    /** The planes that it reads; those unused are {@link Batch#ZEROS}. */
    public final int[] inputs = new int[MAX_INPUTS];

    /** The planes that it fills; those that no step reads are {@link Batch#DISCARDED}. */
    public final int[] outputs = new int[MAX_OUTPUTS];

    public int outputCount;
    public final int[] settings = new int[MAX_SETTINGS];
}
