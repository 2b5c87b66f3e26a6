package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.stage.Lanes.HOLD_A_CHUNK;

import java.util.Arrays;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Plane;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureMode;
import org.jspecify.annotations.Nullable;

/**
 * Divides S and T by W, and outputs them in sixteenths of a texel of the lane's level, and then the {@linkplain
 * LevelOfDetail LOD}. The settings are the TMU, and how much of the LOD is needed. The input dithers the LOD.
 */
public final class Perspective extends SegmentStage {
    /** Nothing, for a texture with one level; the level and the filter; or the LOD's fraction too. */
    public static final int NO_LOD = 0, NEAREST_LOD = 1, EXACT_LOD = 2;

    /** The outputs. */
    public static final int S = 0, T = 1, LOD = 2;

    /** The magnitude at which a clamped coordinate stops: past any edge, and safe from overflow. */
    static final int FAR = 0x7F00;

    /** The normalised form of 1, which stands for W without perspective. */
    private static final int ONE = 1 << Reciprocal.MANTISSA_BITS;

    Perspective() {}

    @Override
    void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        divide(batch, step, primitive.tmu(step.settings[0]), start, end);
    }

    static void divide(Batch batch, Step step, TextureInput tmu, int start, int end) {
        invert(batch, step, tmu, start, end);
        char[] lods = step.settings[1] == NO_LOD ? null : batch.output(step, LOD);
        int level = TextureInput.firstLevel(tmu.lod);
        multiply(
                batch,
                tmu.s,
                TextureMode.CLAMP_S.isSet(tmu.mode),
                lods,
                level,
                batch.output(step, S),
                start >> 1,
                end >> 1);
        multiply(
                batch,
                tmu.t,
                TextureMode.CLAMP_T.isSet(tmu.mode),
                lods,
                level,
                batch.output(step, T),
                start >> 1,
                end >> 1);
    }

    /** Fills {@link Batch#longs} with the chip's reciprocals, and outputs the LOD if the step needs it. */
    static void invert(Batch batch, Step step, TextureInput tmu, int start, int end) {
        long[] reciprocals = batch.longs;
        int[] normalised = batch.ints;
        boolean perspective = TextureMode.PERSPECTIVE.isSet(tmu.mode);
        long signs = tmu.w.origin;
        if (perspective && !tmu.w.isConstant()) {
            iterate(batch.places, tmu.w, reciprocals, start >> 1, end >> 1);
            signs = invertEach(reciprocals, normalised, start, end);
        } else {
            int constant = perspective ? Reciprocal.normalise(tmu.w.origin) : ONE;
            Arrays.fill(normalised, start, end, constant);
            Arrays.fill(reciprocals, start, end, perspective ? Reciprocal.of(tmu.w.origin, constant) : 1 << 15);
        }
        if (TextureMode.CLAMP_NEGATIVE_W.isSet(tmu.mode) && (signs < 0 || !perspective)) {
            for (int i = start; i < end; i++) {
                reciprocals[i] &= ~tmu.w.at(batch.position(i)) >> 63;
            }
        }
        if (step.settings[1] != NO_LOD) {
            LevelOfDetail.choose(
                    tmu,
                    step.settings[1] == EXACT_LOD,
                    batch.input(step, 0),
                    normalised,
                    batch.output(step, LOD),
                    start,
                    end);
        }
    }

    static void iterate(int[] places, Plane plane, long[] out, int firstPair, int endPair) {
        long origin = plane.origin, dx = plane.dx, rest = plane.rest();
        for (int pair = firstPair; pair < endPair; pair++) {
            long value = origin + places[pair] * dx + Position.y(places[pair]) * rest;
            out[2 * pair + 1] = value + dx;
            out[2 * pair] = value;
        }
    }

    /** Replaces each W with its reciprocal, and returns a negative number if any was. */
    private static long invertEach(long[] values, int[] normalised, int start, int end) {
        long signs = 0;
        for (int i = start; i < end; i++) {
            long w = values[i];
            normalised[i] = Reciprocal.normalise(w);
            values[i] = Reciprocal.of(w, normalised[i]);
            signs |= w;
        }
        return signs;
    }

    private static void multiply(
            Batch batch,
            Plane plane,
            boolean clamps,
            char @Nullable [] lods,
            int level,
            char[] out,
            int firstPair,
            int endPair) {
        int[] places = batch.places;
        long[] reciprocals = batch.longs;
        long origin = plane.origin, dx = plane.dx, rest = plane.rest();
        for (int pair = firstPair; pair < endPair; pair++) {
            long value = origin + places[pair] * dx + Position.y(places[pair]) * rest;
            int even = 2 * pair, odd = even + 1;
            out[odd] = sixteenths(
                    value + dx,
                    reciprocals[odd],
                    lods == null ? level : lods[odd] >> LevelOfDetail.LEVEL_SHIFT,
                    clamps);
            out[even] = sixteenths(
                    value, reciprocals[even], lods == null ? level : lods[even] >> LevelOfDetail.LEVEL_SHIFT, clamps);
        }
    }

    /** The product's low 32 bits after the first shift are the coordinate in 14.18 texels of level 0. */
    static char sixteenths(long coordinate, long reciprocal, int level, boolean clamps) {
        int sixteenths = (int) (coordinate * reciprocal >> 29) >> (14 + level);
        return (char)
                (clamps && Integer.compareUnsigned(sixteenths + FAR, 2 * FAR) > 0
                        ? Integer.signum(sixteenths) * FAR
                        : sixteenths);
    }

    @Override
    public Stage twin() {
        return HOLD_A_CHUNK ? new PerspectiveTwin() : this;
    }
}
