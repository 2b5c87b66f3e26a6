package jglide.voodoo.driver;

import jglide.api.register.Field;
import jglide.voodoo.chip.Chip;

/** The driver's copy of a register, from which it changes one field without reading the chip. */
final class ShadowRegister {
    private final Chip chip;
    private final int chips;
    private final int register;
    private int value;

    ShadowRegister(Chip chip, int chips, int register) {
        this.chip = chip;
        this.chips = chips;
        this.register = register;
    }

    int value() {
        return value;
    }

    int get(Field field) {
        return field.get(value);
    }

    boolean has(Field field) {
        return field.isSet(value);
    }

    ShadowRegister set(int all) {
        value = all;
        return this;
    }

    ShadowRegister set(Field field, int bits) {
        return set(field.with(value, bits));
    }

    ShadowRegister set(Field field, boolean on) {
        return set(field.with(value, on));
    }

    /** Writes the copy to the chip. */
    void send() {
        override(value);
    }

    /** Writes another value to the chip, until the next {@link #send}. */
    void override(int temporary) {
        chip.writeRegister(chips, register, temporary);
    }
}
