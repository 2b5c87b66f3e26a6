package jglide.voodoo.inspect;

import jglide.api.register.Address;
import jglide.api.register.Register;
import org.jspecify.annotations.Nullable;

/** What a write to the card's bus goes to. */
public enum BusTarget {
    /** The command to draw a triangle. */
    TRIANGLE,
    /** The command to clear. */
    FILL,
    /** The command to swap buffers. */
    SWAP,
    /** Any other register. */
    REGISTER,
    /** The linear frame buffer. */
    LFB,
    /** Texture memory. */
    TEXTURE;

    /** Returns the target of a byte address. */
    public static BusTarget of(int address) {
        if ((address & (Address.TEXTURE | Address.LFB)) != 0) {
            return (address & Address.TEXTURE) != 0 ? TEXTURE : LFB;
        }
        return switch (Address.REGISTER.get(address)) {
            case Register.TRIANGLE_CMD, Register.TRIANGLE_CMD + Register.FLOAT -> TRIANGLE;
            case Register.FASTFILL_CMD -> FILL;
            case Register.SWAPBUFFER_CMD -> SWAP;
            default -> REGISTER;
        };
    }

    /** Returns the name of the register at an address if {@link CardState} lists it, else null. */
    public static @Nullable String registerName(int address) {
        return of(address) == REGISTER ? RegisterTable.nameOf(Address.REGISTER.get(address)) : null;
    }
}
