package jglide.voodoo.raster.primitive;

/** What all primitives of a batch have in common. States are pooled, and do not change while they are queued. */
public final class DrawState {
    /** Stands for the start of a buffer that does not exist. */
    public static final int NO_BUFFER = -1;

    public static final int FOG_ENTRIES = 64;

    public final Mode mode = new Mode();

    /** The registers of these names. */
    public int fogColor, zaColor, chromaKey;

    public int alphaReference;

    /** What TMU 0 outputs while it reports the board's configuration, as ARGB. */
    public int configuration;

    /** Each entry's density in bits 8-15, and its 6.2 step to the next in bits 0-7. */
    public final char[] fogTable = new char[FOG_ENTRIES];

    /** The frame buffer memory to draw in. */
    public char[] memory = new char[0];

    /** The starts of the buffers in that memory, and the length of a row, in pixels. */
    public int colorBuffer, auxBuffer, rowPixels;

    /** The row after the last that may be drawn. */
    public int endRow;
}
