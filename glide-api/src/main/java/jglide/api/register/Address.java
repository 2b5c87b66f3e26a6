package jglide.api.register;

/** The layout of the card's 16 MB, in bytes. */
public final class Address {
    public static final int SIZE = 1 << 24;
    public static final int LFB = 1 << 22;
    public static final int TEXTURE = 1 << 23;

    /** The pixels in a row of the linear frame buffer, whatever the screen's width. */
    public static final int LFB_ROW_PIXELS = 1024;

    public static final Field REGISTER = new Field(2, 8);

    /** A set of the chips below; the empty set means all. */
    public static final Field CHIPS = new Field(10, 4);

    /** Chooses the layout in which each start value is followed by its two gradients. */
    public static final Field REMAPPED = new Field(21, 1);

    public static final int FBI = 1;
    public static final int TMU0 = 2;
    public static final int TMU1 = 4;
    public static final int ALL_CHIPS = 15;

    public static final Field TEXTURE_WORD = new Field(2, 7);
    public static final Field TEXTURE_ROW = new Field(9, 8);
    public static final Field TEXTURE_LEVEL = new Field(17, 4);
    public static final Field TEXTURE_TMU = new Field(21, 2);

    private Address() {}

    /** Returns the address at which all chips take a {@link Register}. */
    public static int of(int register) {
        return REGISTER.of(register);
    }

    /** Returns whether an address, by any of its aliases, is that of a {@link Register}. */
    public static boolean isRegister(int address, int register) {
        return (address & (LFB | TEXTURE | REGISTER.mask())) == of(register);
    }
}
