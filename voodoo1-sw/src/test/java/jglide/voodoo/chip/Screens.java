package jglide.voodoo.chip;

import java.util.Arrays;
import jglide.api.register.Address;
import jglide.api.register.Init;
import jglide.api.register.Pci;
import jglide.api.register.Register;

/** Gives a chip a screen, and reads it. */
final class Screens {
    private Screens() {}

    static void open(Chip chip, int width, int height) {
        chip.writeConfig(Pci.INIT_ENABLE, Pci.ALLOW_WRITES, Integer.BYTES);
        chip.writeRegister(Address.FBI, Register.FBI_INIT1, Init.FBI_INIT1_TILES.of(width / 64));
        chip.writeRegister(
                Address.FBI, Register.FBI_INIT2, Init.FBI_INIT2_BUFFER_PAGES.of(Math.ceilDiv(width * height, 2048)));
        chip.writeRegister(Address.FBI, Register.FBI_INIT3, Init.FBI_INIT3_Y_ORIGIN.of(height - 1));
        chip.writeRegister(
                Address.FBI,
                Register.VIDEO_DIMENSIONS,
                Init.VIDEO_DIMENSIONS_X.of(width - 1) | Init.VIDEO_DIMENSIONS_Y.of(height));
    }

    static short[] color(Chip chip) {
        short[] pixels = new short[chip.display().width() * chip.display().height()];
        chip.display().readColor(pixels);
        return pixels;
    }

    /** Returns a hash of both buffers, the pixel counters and the stipple register. */
    static int fingerprint(Chip chip) {
        short[] pixels = color(chip);
        int hash = Arrays.hashCode(pixels);
        chip.display().readAux(pixels);
        hash = 31 * hash + Arrays.hashCode(pixels);
        for (int register = Register.STIPPLE; register <= Register.PIXELS_OUT; register++) {
            hash = 31 * hash + chip.readRegister(register);
        }
        return hash;
    }
}
