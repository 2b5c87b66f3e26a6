package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.stage.Lanes.HOLD_A_CHUNK;

import java.util.Arrays;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Plane;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;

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
        batch.extent.set(batch, primitive, start, end);
        divide(batch, step, primitive, start, end);
    }

    /** Needs the segment's {@link Batch#extent}. */
    static void divide(Batch batch, Step step, Primitive primitive, int start, int end) {
        invert(batch, step, primitive, start, end);
        TextureInput tmu = primitive.tmu(step.settings[0]);
        char[] lods = batch.output(step, LOD);
        if (step.settings[1] == NO_LOD) {
            Arrays.fill(lods, start, end, (char) (TextureInput.firstLevel(tmu.lod) << LevelOfDetail.LEVEL_SHIFT));
        }
        multiply(batch, tmu, lods, batch.output(step, S), batch.output(step, T), start >> 1, end >> 1);
    }

    /** Fills {@link Batch#longs} with the chip's reciprocals, and outputs the LOD if the step needs it. */
    static void invert(Batch batch, Step step, Primitive primitive, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        long[] reciprocals = batch.longs;
        int[] normalised = batch.ints;
        boolean perspective = TextureMode.PERSPECTIVE.isSet(tmu.mode);
        long signs = tmu.w.origin;
        if (perspective && !tmu.w.isConstant() && batch.extent.staysBelow(0x1p32, tmu.w, primitive)) {
            invertFractions(batch.places, tmu.w, normalised, reciprocals, start >> 1, end >> 1);
            signs = 0;
        } else if (perspective && !tmu.w.isConstant()) {
            signs = invertEach(batch, tmu.w, normalised, reciprocals, start, end);
        } else {
            int constant = perspective ? Reciprocal.normalise(tmu.w.origin) : ONE;
            Arrays.fill(normalised, start, end, constant);
            Arrays.fill(reciprocals, start, end, perspective ? Reciprocal.of(tmu.w.origin) : 1 << 15);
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

    /** The usual case, in which 1/w lies between 0 and 1. */
    private static void invertFractions(
            int[] places, Plane plane, int[] normalised, long[] reciprocals, int firstPair, int endPair) {
        int origin = (int) plane.origin, dx = (int) plane.dx, rest = (int) plane.rest();
        for (int pair = firstPair; pair < endPair; pair++) {
            int w = origin + places[pair] * dx + Position.y(places[pair]) * rest;
            normalised[2 * pair] = Reciprocal.normaliseFraction(w);
            reciprocals[2 * pair] = Reciprocal.ofFraction(w);
            normalised[2 * pair + 1] = Reciprocal.normaliseFraction(w + dx);
            reciprocals[2 * pair + 1] = Reciprocal.ofFraction(w + dx);
        }
    }

    /** Returns a negative number if any W is. */
    private static long invertEach(Batch batch, Plane plane, int[] normalised, long[] reciprocals, int start, int end) {
        long signs = 0;
        for (int i = start; i < end; i++) {
            long w = plane.at(batch.position(i));
            normalised[i] = Reciprocal.normalise(w);
            reciprocals[i] = Reciprocal.of(w);
            signs |= w;
        }
        return signs;
    }

    private static void multiply(
            Batch batch, TextureInput tmu, char[] lods, char[] ss, char[] ts, int firstPair, int endPair) {
        int[] places = batch.places;
        long[] reciprocals = batch.longs;
        long s0 = tmu.s.origin,
                sX = tmu.s.dx,
                sRest = tmu.s.rest(),
                t0 = tmu.t.origin,
                tX = tmu.t.dx,
                tRest = tmu.t.rest();
        boolean clampsS = TextureMode.CLAMP_S.isSet(tmu.mode), clampsT = TextureMode.CLAMP_T.isSet(tmu.mode);
        for (int pair = firstPair; pair < endPair; pair++) {
            long place = places[pair],
                    s = s0 + place * sX + (place >> 16) * sRest,
                    t = t0 + place * tX + (place >> 16) * tRest;
            int even = 2 * pair,
                    odd = even + 1,
                    evenLevel = lods[even] >> LevelOfDetail.LEVEL_SHIFT,
                    oddLevel = lods[odd] >> LevelOfDetail.LEVEL_SHIFT;
            long evenReciprocal = reciprocals[even], oddReciprocal = reciprocals[odd];
            ss[even] = sixteenths(s, evenReciprocal, evenLevel, clampsS);
            ts[even] = sixteenths(t, evenReciprocal, evenLevel, clampsT);
            ss[odd] = sixteenths(s + sX, oddReciprocal, oddLevel, clampsS);
            ts[odd] = sixteenths(t + tX, oddReciprocal, oddLevel, clampsT);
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
