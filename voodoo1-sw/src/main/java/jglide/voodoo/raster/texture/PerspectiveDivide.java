package jglide.voodoo.raster.texture;

import java.util.Arrays;
import jglide.api.register.Field;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.batch.Texturing;
import jglide.voodoo.raster.primitive.Plane;
import jglide.voodoo.raster.primitive.TmuInput;

/** Divides S/W and T/W by 1/W. It outputs S and T in sixteenths of a texel of the segment's finest level. */
public final class PerspectiveDivide extends Stage {
    /** The magnitude at which a clamped coordinate stops: past any edge, and safe from overflow. */
    static final int FAR = 0x7F00;

    public final int tmu;
    public final Signal s = output(), t = output();

    public PerspectiveDivide(ChooseLevel level) {
        super(level.sampling);
        tmu = level.tmu;
    }

    @Override
    public void run(Batch batch) {
        Texturing.Segment[] segments = batch.texturing.segments(tmu);
        for (int index = 0, start = 0; index < batch.segments; start = batch.end(index++)) {
            divide(batch, batch.primitive(index).tmu(tmu), segments[index].finestLevel, start, batch.end(index));
        }
    }

    /** Takes three short loops, since one would run out of registers. */
    void divide(Batch batch, TmuInput input, int level, int start, int end) {
        long[] reciprocals = batch.texturing.reciprocals;
        if (input.w.isConstant()) {
            Arrays.fill(reciprocals, start, end, reciprocal(input.mode, input.w.origin));
        } else {
            invert(batch.pairPositions, input, reciprocals, start, end);
        }
        multiply(batch, input.s, level, limit(TextureMode.CLAMP_S, input), batch.values(s), start, end);
        multiply(batch, input.t, level, limit(TextureMode.CLAMP_T, input), batch.values(t), start, end);
    }

    private static void invert(int[] pairPositions, TmuInput input, long[] reciprocals, int start, int end) {
        for (int pair = start >> 1, mode = input.mode; pair < end >> 1; pair++) {
            long w = input.w.at(pairPositions[pair]);
            reciprocals[2 * pair + 1] = reciprocal(mode, w + input.w.dx);
            reciprocals[2 * pair] = reciprocal(mode, w);
        }
    }

    private static void multiply(Batch batch, Plane plane, int level, int limit, char[] out, int start, int end) {
        long[] reciprocals = batch.texturing.reciprocals;
        for (int pair = start >> 1; pair < end >> 1; pair++) {
            long coordinate = plane.at(batch.pairPositions[pair]);
            out[2 * pair + 1] = sixteenths(coordinate + plane.dx, reciprocals[2 * pair + 1], level, limit);
            out[2 * pair] = sixteenths(coordinate, reciprocals[2 * pair], level, limit);
        }
    }

    /** Returns W, with 15 fraction bits, for a 1/W. */
    public static long reciprocal(int textureMode, long w) {
        if (w < 0 && TextureMode.CLAMP_NEGATIVE_W.isSet(textureMode)) {
            return 0;
        }
        return TextureMode.PERSPECTIVE.isSet(textureMode) ? Reciprocal.of(w) : 1 << 15;
    }

    /** Returns the magnitude at which a coordinate stops, given its bit for clamping. */
    public static int limit(Field clamp, TmuInput input) {
        return clamp.isSet(input.mode) ? FAR : Integer.MAX_VALUE;
    }

    /** After the first shift, the product's low 32 bits are the coordinate in 14.18 texels of level 0. */
    public static char sixteenths(long coordinate, long reciprocal, int level, int limit) {
        int sixteenths = (int) (coordinate * reciprocal >> 29) >> (14 + level);
        return (char) Math.max(-limit, Math.min(sixteenths, limit));
    }

    @Override
    public Kernel vectorForm() {
        return new VectorDivide(this);
    }
}
