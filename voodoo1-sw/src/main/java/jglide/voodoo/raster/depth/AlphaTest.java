package jglide.voodoo.raster.depth;

import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.primitive.DrawState;

/** The alpha test against the reference in {@code alphaMode}, or the alpha mask, which passes where alpha is odd. */
public final class AlphaTest extends Stage {
    public final Signal alpha;

    /** Its top bit is set where the test fails. */
    public final Signal failed = output();

    /** A {@link TestFunction}. */
    public final int function;

    public final boolean isMask;

    private AlphaTest(Signal alpha, int function, boolean isMask) {
        super(alpha);
        this.alpha = alpha;
        this.function = function;
        this.isMask = isMask;
    }

    public static AlphaTest against(Signal alpha, int function) {
        return new AlphaTest(alpha, function, false);
    }

    public static AlphaTest mask(Signal alpha) {
        return new AlphaTest(alpha, TestFunction.NOT_EQUAL, true);
    }

    /** Returns the bits of alpha that count. */
    public int bits() {
        return isMask ? 1 : 0xFF;
    }

    public int reference(DrawState state) {
        return isMask ? 0 : state.alphaReference;
    }

    /** Works with the signs of differences, so that the JIT makes vector code of the loop. */
    @Override
    public void run(Batch batch) {
        char[] alphas = batch.values(alpha), out = batch.values(failed);
        int bits = bits(), reference = reference(batch.state), ifEqual = TestFunction.passes(function, 0, 0) - 1;
        int belowDiffers = TestFunction.passes(function, 0, 1) - 1 ^ ifEqual;
        int aboveDiffers = TestFunction.passes(function, 1, 0) - 1 ^ ifEqual;
        for (int i = 0, end = batch.lanes; i < end; i++) {
            int value = alphas[i] >>> 8 & bits;
            out[i] = (char) (ifEqual ^ ((value - reference) & belowDiffers) ^ ((reference - value) & aboveDiffers));
        }
    }
}
