package jglide.api.register;

/** The numbers of the registers: a quarter of their offsets in the data sheet. */
public final class Register {
    public static final int COUNT = 256;

    public static final int STATUS = 0x00;
    public static final int VERTEX_AX = 0x02;

    /** The first of three blocks with a register for each {@link Parameter}. */
    public static final int START = 0x08;

    public static final int DX = 0x10;
    public static final int DY = 0x18;
    public static final int TRIANGLE_CMD = 0x20;

    /** Added to a register from {@link #VERTEX_AX} to {@link #TRIANGLE_CMD}, gives the one that takes a float. */
    public static final int FLOAT = 0x20;

    public static final int FBZ_COLOR_PATH = 0x41;
    public static final int FOG_MODE = 0x42;
    public static final int ALPHA_MODE = 0x43;
    public static final int FBZ_MODE = 0x44;
    public static final int LFB_MODE = 0x45;
    public static final int CLIP_LEFT_RIGHT = 0x46;
    public static final int CLIP_LOW_Y_HIGH_Y = 0x47;
    public static final int NOP_CMD = 0x48;
    public static final int FASTFILL_CMD = 0x49;
    public static final int SWAPBUFFER_CMD = 0x4A;
    public static final int FOG_COLOR = 0x4B;
    public static final int ZA_COLOR = 0x4C;
    public static final int CHROMA_KEY = 0x4D;
    public static final int STIPPLE = 0x50;
    public static final int COLOR0 = 0x51;
    public static final int COLOR1 = 0x52;
    public static final int PIXELS_IN = 0x53;
    public static final int CHROMA_FAIL = 0x54;
    public static final int Z_FUNC_FAIL = 0x55;
    public static final int A_FUNC_FAIL = 0x56;
    public static final int PIXELS_OUT = 0x57;
    public static final int FOG_TABLE = 0x58;
    public static final int FOG_TABLE_WORDS = 32;

    public static final int FBI_INIT4 = 0x80;
    public static final int V_RETRACE = 0x81;
    public static final int BACK_PORCH = 0x82;
    public static final int VIDEO_DIMENSIONS = 0x83;
    public static final int FBI_INIT0 = 0x84;
    public static final int FBI_INIT1 = 0x85;
    public static final int FBI_INIT2 = 0x86;
    public static final int FBI_INIT3 = 0x87;
    public static final int H_SYNC = 0x88;
    public static final int V_SYNC = 0x89;
    public static final int CLUT_DATA = 0x8A;
    public static final int DAC_DATA = 0x8B;

    public static final int TEXTURE_MODE = 0xC0;
    public static final int TEXTURE_LOD = 0xC1;
    public static final int TEXTURE_DETAIL = 0xC2;

    /** The first of four base addresses, in units of 8 bytes: of levels 0, 1, 2, and 3 to 8. */
    public static final int TEXTURE_BASE = 0xC3;

    public static final int TREX_INIT0 = 0xC7;
    public static final int TREX_INIT1 = 0xC8;

    /** The first of two NCC tables. The last eight words of the first also take palette entries. */
    public static final int NCC_TABLE = 0xC9;

    public static final int NCC_TABLE_WORDS = 12;

    private Register() {}
}
