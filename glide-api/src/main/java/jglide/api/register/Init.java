package jglide.api.register;

/** The fields of the registers that set up memory and video, each named for its register. */
public final class Init {
    public static final Field FBI_INIT0_OUTPUT_ENABLE = new Field(0, 1);
    public static final Field FBI_INIT0_GRAPHICS_RESET = new Field(1, 1);

    /** The length of a row in memory, in tiles of 64 pixels. */
    public static final Field FBI_INIT1_TILES = new Field(4, 4);

    public static final Field FBI_INIT1_BLANK = new Field(12, 1);

    /** In this mode each pixel takes two cycles of the video clock. */
    public static final Field FBI_INIT1_24_BIT_VIDEO = new Field(22, 1);

    public static final Field FBI_INIT2_TRIPLE_BUFFER = new Field(4, 1);

    /** The distance between buffers, in pages of 4,096 bytes. */
    public static final Field FBI_INIT2_BUFFER_PAGES = new Field(11, 9);

    public static final Field FBI_INIT3_REMAP = new Field(0, 1);
    public static final Field FBI_INIT3_DISABLE_TMUS = new Field(6, 1);

    /** The row at which y is 0 when the origin is at the bottom. */
    public static final Field FBI_INIT3_Y_ORIGIN = new Field(22, 10);

    public static final Field TREX_INIT1_SEND_CONFIG = new Field(18, 1);

    /** The width less one. */
    public static final Field VIDEO_DIMENSIONS_X = new Field(0, 10);

    public static final Field VIDEO_DIMENSIONS_Y = new Field(16, 10);
    public static final Field CLUT_DATA_RGB = new Field(0, 24);
    public static final Field CLUT_DATA_INDEX = new Field(24, 6);

    /** The pixel clocks of a line during and outside horizontal sync, each less one. */
    public static final Field H_SYNC_ON = new Field(0, 8), H_SYNC_OFF = new Field(16, 10);

    /** The lines of a frame during and outside vertical sync. */
    public static final Field V_SYNC_ON = new Field(0, 12), V_SYNC_OFF = new Field(16, 12);

    private Init() {}
}
