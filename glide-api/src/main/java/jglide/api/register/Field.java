package jglide.api.register;

/** A run of bits in a register. */
public record Field(int shift, int width) {
    public int mask() {
        return -1 >>> (32 - width) << shift;
    }

    public int get(int register) {
        return (register & mask()) >>> shift;
    }

    public int getSigned(int register) {
        return register << (32 - shift - width) >> (32 - width);
    }

    public boolean isSet(int register) {
        return (register & mask()) != 0;
    }

    /** Returns a register that holds only this field. */
    public int of(int value) {
        return value << shift & mask();
    }

    public int with(int register, int value) {
        return (register & ~mask()) | of(value);
    }

    public int with(int register, boolean on) {
        return with(register, on ? 1 : 0);
    }
}
