package jglide.voodoo.raster.stage;

import static jglide.voodoo.raster.data.Batch.LANES;

import jglide.voodoo.raster.data.Batch;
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
        int[] out = batch.coordinates, lods = batch.lods;
        char[] dither = batch.input(step, 0);
        boolean withLod = step.settings[1] != NO_LOD, perspective = TextureMode.PERSPECTIVE.isSet(tmu.mode);
        boolean zeroBehindEye = TextureMode.CLAMP_NEGATIVE_W.isSet(tmu.mode), varies = !tmu.w.isConstant();
        int level = TextureInput.firstLevel(tmu.lod), base = withLod ? LevelOfDetail.base(tmu) : 0;
        int normalised = Reciprocal.normalise(tmu.w.origin);
        long reciprocal = Reciprocal.of(tmu.w.origin, normalised);
        for (int c = start; c < end; c++) {
            long w = tmu.w.at(batch.positions[c]), s = tmu.s.at(batch.positions[c]), t = tmu.t.at(batch.positions[c]);
            for (int i = c * LANES; i < (c + 1) * LANES; i++, w += tmu.w.dx, s += tmu.s.dx, t += tmu.t.dx) {
                if (varies) {
                    normalised = Reciprocal.normalise(w);
                    reciprocal = Reciprocal.of(w, normalised);
                }
                if (withLod) {
                    lods[i] = LevelOfDetail.entry(tmu.lod, base, perspective ? normalised : ONE, dither[i]);
                    level = lods[i] >> LevelOfDetail.LEVEL_SHIFT;
                }
                out[i] = coordinates(
                        tmu.mode, s, t, w < 0 && zeroBehindEye ? 0 : perspective ? reciprocal : 1 << 15, level);
            }
        }
    }

    static int coordinates(int textureMode, long sOverW, long tOverW, long reciprocal, int level) {
        int s = sixteenths(sOverW, reciprocal, level), t = sixteenths(tOverW, reciprocal, level);
        if (((s + FAR / 2) | (t + FAR / 2)) >>> 15 != 0) {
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
