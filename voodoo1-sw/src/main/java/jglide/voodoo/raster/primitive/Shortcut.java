package jglide.voodoo.raster.primitive;

/**
 * Flags for the inputs of the pipeline that are 255 at every pixel of a primitive. Games often modulate by white and
 * blend what is opaque, and the planner leaves out the stages that would then change nothing.
 */
public final class Shortcut {
    public static final int NONE = 0, WHITE = 1, OPAQUE_VERTICES = 2;

    /** The number of sets of flags. */
    public static final int SETS = 16;

    private Shortcut() {}

    public static int opaqueTexture(int tmu) {
        return 4 << tmu;
    }
}
