package jglide.voodoo.driver;

import jglide.api.Board;
import jglide.api.constants.Resolution;
import jglide.api.register.Address;
import jglide.api.register.Init;
import jglide.api.register.Pci;
import jglide.api.register.Register;
import jglide.voodoo.chip.Chip;

/**
 * A screen size, and how its buffers lie in memory.
 *
 * @param storedRows the rows that each buffer has room for
 */
record ScreenLayout(int width, int height, int storedRows) {
    private static final int TILE_WIDTH = 64;
    private static final int TILE_HEIGHT = 16;
    private static final int PAGE_BYTES = 4096;

    /** VGA's blanking at 640 x 480, which serves every mode since no monitor has to follow it. */
    private static final int H_SYNC_ON = 96,
            H_SYNC_OFF_MARGIN = 64,
            H_BACK_PORCH = 38,
            V_SYNC_ON = 2,
            V_SYNC_OFF_MARGIN = 43,
            V_BACK_PORCH = 25;

    private static final int GAMMA_STEPS = 32;

    /** 3dfx's library spaces the buffers of 640 x 400 like those of 640 x 480. */
    static ScreenLayout of(Resolution resolution) {
        int height = resolution.height(), rows = resolution.equals(Resolution.GR_RESOLUTION_640x400) ? 480 : height;
        return new ScreenLayout(resolution.width(), height, Math.ceilDiv(rows, TILE_HEIGHT) * TILE_HEIGHT);
    }

    boolean fitsRegisters() {
        return tiles() < 1 << Init.FBI_INIT1_TILES.width();
    }

    boolean fitsMemory(Board board, int buffers) {
        return buffers * pages() * PAGE_BYTES <= board.frameBufferMB() << 20;
    }

    /** Resets the chip into this mode. */
    void enter(Chip chip) {
        chip.resetKeepingPalettes();
        chip.writeConfig(Pci.INIT_ENABLE, Pci.ALLOW_WRITES, Integer.BYTES);
        write(chip, Register.FBI_INIT1, Init.FBI_INIT1_TILES.of(tiles()));
        write(chip, Register.FBI_INIT2, Init.FBI_INIT2_BUFFER_PAGES.of(pages()));
        write(chip, Register.FBI_INIT3, Init.FBI_INIT3_Y_ORIGIN.of(height - 1));
        write(chip, Register.H_SYNC, (width + H_SYNC_OFF_MARGIN) << 16 | H_SYNC_ON);
        write(chip, Register.V_SYNC, (height + V_SYNC_OFF_MARGIN) << 16 | V_SYNC_ON);
        write(chip, Register.BACK_PORCH, V_BACK_PORCH << 16 | H_BACK_PORCH);
        write(
                chip,
                Register.VIDEO_DIMENSIONS,
                Init.VIDEO_DIMENSIONS_X.of(width - 1) | Init.VIDEO_DIMENSIONS_Y.of(height));
        driveMonitor(chip, true);
    }

    /** Switches the monitor between this card and the VGA card that passes through it. */
    static void driveMonitor(Chip chip, boolean on) {
        write(chip, Register.FBI_INIT0, Init.FBI_INIT0_OUTPUT_ENABLE.with(0, on));
    }

    /** Loads every eighth point of the curve and then white; the chip interpolates between them. */
    static void loadGamma(Chip chip, float gamma) {
        for (int step = 0; step <= GAMMA_STEPS; step++) {
            int level = step == GAMMA_STEPS ? 255 : (int) (StrictMath.pow(8 * step / 255f, 1.0 / gamma) * 255 + 0.5);
            write(chip, Register.CLUT_DATA, Init.CLUT_DATA_INDEX.of(step) | Init.CLUT_DATA_RGB.of(level * 0x010101));
        }
    }

    private int tiles() {
        return Math.ceilDiv(width, TILE_WIDTH);
    }

    private int pages() {
        return Math.ceilDiv(tiles() * TILE_WIDTH * Short.BYTES * storedRows, PAGE_BYTES);
    }

    private static void write(Chip chip, int register, int value) {
        chip.writeRegister(Address.ALL_CHIPS, register, value);
    }
}
