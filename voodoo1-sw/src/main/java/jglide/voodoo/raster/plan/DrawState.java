package jglide.voodoo.raster.plan;

import java.util.Arrays;
import jglide.voodoo.raster.data.Step;

/** The registers that shape the pipeline, and the steps planned for them. Pooled, and unchanged while queued. */
public final class DrawState {
    /** Stands for the start of a buffer that does not exist. */
    public static final int NO_BUFFER = -1;

    public static final int FOG_ENTRIES = 64;
    private static final int MAX_STEPS = 128;

    /** The registers of these names. */
    public int colorPath, fbzMode, alphaMode, fogMode, fogColor, zaColor, chromaKey;

    /** Each entry's density in bits 8-15 and its step in bits 0-7. */
    public final char[] fogTable = new char[FOG_ENTRIES];

    /** A {@link TextureKey} for each TMU. */
    public final int[] textures = new int[2];

    /** What TMU 0 outputs in place of texels while it reports the board's configuration; else 0. */
    public int configuration;

    /** Whether colours come from the linear frame buffer rather than from iterators and textures. */
    public boolean written;

    /** The starts of the buffers in memory, and the length of a row, in pixels. */
    public int colorBuffer, auxBuffer, rowPixels;

    public final Step[] steps = new Step[MAX_STEPS];
    public int stepCount;

    /** A bit for each TMU whose texture the steps read. */
    public int sampledTmus;

    /** Whether a step reads memory that a later step writes, so that a batch must not cover a pixel twice. */
    public boolean readsOwnWrites;

    public DrawState() {
        Arrays.setAll(steps, _ -> new Step());
    }
}
