package jglide.voodoo.raster;

import static jglide.voodoo.raster.data.Dithering.PERIOD;

import java.util.Arrays;
import jglide.api.Profile;
import jglide.api.register.FbzMode;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.PixelCounters;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.plan.DrawState;

/** Draws a fast fill: its colour, dithered, is the primitive's {@code color1}. */
final class Fill {
    private Fill() {}

    static void draw(Batch batch, DrawState state, Primitive fill, int startRow, int endRow, Profile profile) {
        char[] memory = batch.memory;
        int width = fill.right - fill.left;
        for (int row = startRow; row < endRow; row++) {
            int offset = row * state.rowPixels + fill.left;
            boolean repeats = row - startRow >= PERIOD;
            if (FbzMode.RGB_WRITE.isSet(state.fbzMode)) {
                int start = state.colorBuffer + offset;
                if (repeats) {
                    System.arraycopy(memory, start - PERIOD * state.rowPixels, memory, start, width);
                } else {
                    colorRow(memory, start, fill, state.fbzMode, (row - fill.rowBase) * fill.rowStep);
                }
                batch.counters.add(PixelCounters.OUT, width);
            }
            if (FbzMode.AUX_WRITE.isSet(state.fbzMode) && state.auxBuffer != DrawState.NO_BUFFER) {
                int start = state.auxBuffer + offset;
                if (repeats) {
                    System.arraycopy(memory, start - state.rowPixels, memory, start, width);
                } else {
                    auxRow(memory, start, fill, profile);
                }
            }
        }
    }

    private static void colorRow(char[] memory, int start, Primitive fill, int fbzMode, int y) {
        int width = fill.right - fill.left;
        for (int i = 0; i < Math.min(PERIOD, width); i++) {
            memory[start + i] = (char) Dithering.narrow(fill.color1, fbzMode, fill.left + i, y);
        }
        for (int done = PERIOD; done < width; done *= 2) {
            System.arraycopy(memory, start, memory, start + done, Math.min(done, width - done));
        }
    }

    private static void auxRow(char[] memory, int start, Primitive fill, Profile profile) {
        Arrays.fill(memory, start, start + fill.right - fill.left, (char) fill.auxValue);
        if (profile == Profile.DOSBOX_X && fill.auxValue >= 0x8000) {
            // DOSBox-X stores whole groups of four as one 64-bit word, into which the value's sign leaks.
            for (int x = (fill.left + 3) & ~3; x + 4 <= fill.right; x += 4) {
                memory[start + x - fill.left + 2] = 0xFFFF;
                memory[start + x - fill.left + 3] = 0xFFFF;
            }
        }
    }
}
