package jglide.voodoo.raster;

import java.util.Arrays;
import jglide.api.Profile;
import jglide.api.register.FbzMode;
import jglide.voodoo.raster.output.Dithering;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Primitive;

/** Draws the {@code fastfillCMD}. Its colour, dithered, is the primitive's {@code color1}. */
final class FastFill {
    private FastFill() {}

    /** Fills some rows, and returns how many pixels it has coloured. */
    static int draw(DrawState state, Primitive fill, int startRow, int endRow, Profile profile) {
        char[] memory = state.memory;
        int width = fill.right - fill.left, fbzMode = state.mode.fbzMode, period = Dithering.PERIOD * state.rowPixels;
        boolean colors = FbzMode.RGB_WRITE.isSet(fbzMode),
                clearsAux = FbzMode.AUX_WRITE.isSet(fbzMode) && state.mode.hasAuxBuffer;
        for (int row = startRow; row < endRow; row++) {
            int offset = row * state.rowPixels + fill.left,
                    color = state.colorBuffer + offset,
                    aux = state.auxBuffer + offset;
            if (colors && row - startRow >= Dithering.PERIOD) {
                System.arraycopy(memory, color - period, memory, color, width);
            } else if (colors) {
                colorRow(memory, color, fill, fbzMode, (row - fill.rowBase) * fill.rowStep);
            }
            if (clearsAux && row > startRow) {
                System.arraycopy(memory, aux - state.rowPixels, memory, aux, width);
            } else if (clearsAux) {
                auxRow(memory, aux, fill, profile);
            }
        }
        return colors ? width * (endRow - startRow) : 0;
    }

    private static void colorRow(char[] memory, int start, Primitive fill, int fbzMode, int y) {
        int width = fill.right - fill.left;
        for (int i = 0; i < Math.min(Dithering.PERIOD, width); i++) {
            memory[start + i] = (char) Dithering.narrow(fill.color1, fbzMode, fill.left + i, y);
        }
        for (int done = Dithering.PERIOD; done < width; done *= 2) {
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
