package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;

import java.util.Arrays;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Plane;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureMode;

/**
 * Divides S and T by W, and fills {@link Batch#coordinates} with them in sixteenths of a texel of the lane's level: S in
 * the low half, T in the high. The settings are the TMU, and how much of {@link Batch#lods} is needed. The input dithers
 * the LOD.
 */
public final class Perspective extends SegmentStage {
    /** Nothing, for a texture with one level; the level and the filter; or the LOD's fraction too. */
    public static final int NO_LOD = 0, NEAREST_LOD = 1, EXACT_LOD = 2;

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
        if (step.settings[1] == NO_LOD) {
            Arrays.fill(
                    batch.lods,
                    start * LANES,
                    end * LANES,
                    TextureInput.firstLevel(tmu.lod) << LevelOfDetail.LEVEL_SHIFT);
        }
        multiply(batch, tmu, start, end);
    }

    /** Fills {@link Batch#longs} with the chip's reciprocals, and {@link Batch#lods} as far as the step needs them. */
    static void invert(Batch batch, Step step, TextureInput tmu, int start, int end) {
        long[] reciprocals = batch.longs;
        int[] normalised = batch.lods;
        boolean perspective = TextureMode.PERSPECTIVE.isSet(tmu.mode);
        long signs = tmu.w.origin;
        if (perspective && !tmu.w.isConstant()) {
            signs = invertEach(batch.positions, tmu.w, normalised, reciprocals, start, end);
        } else {
            int constant = perspective ? Reciprocal.normalise(tmu.w.origin) : ONE;
            Arrays.fill(normalised, start * LANES, end * LANES, constant);
            Arrays.fill(
                    reciprocals,
                    start * LANES,
                    end * LANES,
                    perspective ? Reciprocal.of(tmu.w.origin, constant) : 1 << 15);
        }
        if (TextureMode.CLAMP_NEGATIVE_W.isSet(tmu.mode) && (signs < 0 || !perspective)) {
            for (int i = start * LANES; i < end * LANES; i++) {
                reciprocals[i] &= ~tmu.w.at(batch.positions[i / LANES] + i % LANES) >> 63;
            }
        }
        if (step.settings[1] != NO_LOD) {
            LevelOfDetail.choose(
                    tmu, step.settings[1] == EXACT_LOD, batch.input(step, 0), normalised, start * LANES, end * LANES);
        }
    }

    /** Returns a negative number if any W is. */
    private static long invertEach(
            int[] positions, Plane plane, int[] normalised, long[] reciprocals, int start, int end) {
        long signs = 0, dx = plane.dx;
        for (int c = start; c < end; c++) {
            long w = plane.at(positions[c]);
            for (int i = c * LANES; i < c * LANES + LANES; i++, w += dx) {
                normalised[i] = Reciprocal.normalise(w);
                reciprocals[i] = Reciprocal.of(w, normalised[i]);
                signs |= w;
            }
        }
        return signs;
    }

    private static void multiply(Batch batch, TextureInput tmu, int start, int end) {
        int[] out = batch.coordinates, lods = batch.lods;
        long[] reciprocals = batch.longs;
        long sX = tmu.s.dx, tX = tmu.t.dx;
        for (int c = start; c < end; c++) {
            long s = tmu.s.at(batch.positions[c]), t = tmu.t.at(batch.positions[c]);
            for (int i = c * LANES; i < c * LANES + LANES; i++, s += sX, t += tX) {
                out[i] = coordinates(tmu.mode, s, t, reciprocals[i], lods[i] >> LevelOfDetail.LEVEL_SHIFT);
            }
        }
    }

    static int coordinates(int textureMode, long sOverW, long tOverW, long reciprocal, int level) {
        int s = sixteenths(sOverW, reciprocal, level), t = sixteenths(tOverW, reciprocal, level);
        if ((textureMode & (TextureMode.CLAMP_S.mask() | TextureMode.CLAMP_T.mask())) != 0) {
            s = TextureMode.CLAMP_S.isSet(textureMode) ? Math.max(-FAR, Math.min(s, FAR)) : s;
            t = TextureMode.CLAMP_T.isSet(textureMode) ? Math.max(-FAR, Math.min(t, FAR)) : t;
        }
        return t << 16 | (s & 0xFFFF);
    }

    /** The product's low 32 bits after the first shift are the coordinate in 14.18 texels of level 0. */
    static int sixteenths(long coordinate, long reciprocal, int level) {
        return (int) (coordinate * reciprocal >> 29) >> (14 + level);
    }

    @Override
    public Stage twin() {
        return Lanes.HOLD_A_CHUNK ? new PerspectiveTwin() : this;
    }
}
