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

    /** How many pixels of that memory stand for one of the card's, along each axis. */
    public int scale = 1;

    /** Makes this the partner of a state on the card, in a memory that holds the same buffers at a scale. */
    public void setScaled(DrawState card, char[] memory, int scale) {
        mode.set(card.mode);
        fogColor = card.fogColor;
        zaColor = card.zaColor;
        chromaKey = card.chromaKey;
        alphaReference = card.alphaReference;
        configuration = card.configuration;
        System.arraycopy(card.fogTable, 0, fogTable, 0, FOG_ENTRIES);
        this.memory = memory;
        this.scale = scale;
        colorBuffer = scaledStart(card.colorBuffer, scale);
        auxBuffer = scaledStart(card.auxBuffer, scale);
        rowPixels = card.rowPixels * scale;
        endRow = card.endRow * scale;
    }

    /** Returns where a buffer of the card starts in the memory of a scale. */
    public static int scaledStart(int start, int scale) {
        return start == NO_BUFFER ? NO_BUFFER : start * scale * scale;
    }
}
