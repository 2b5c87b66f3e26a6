package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Position;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Reciprocal;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.register.TextureLod;
import jglide.voodoo.register.TextureMode;

/** From normalised W, outputs the LOD in 4.8 within its limits. The settings are the TMU, and 15 to dither it, else 0. */
final class LevelOfDetail implements SegmentStage {
    /** The normalised form of 1, whose logarithm is 0. */
    static final int ONE = 1 << Reciprocal.MANTISSA_BITS;

    /** Returns the LOD where W is 1: the logarithm of the longer step in the texture from pixel to pixel, with the bias. */
    static int base(TextureInput tmu) {
        long squared = Math.max(squaredStep(tmu.s.dx, tmu.t.dx), squaredStep(tmu.s.dy, tmu.t.dy)) >> 16;
        int base = ((12 << 8) - Reciprocal.logarithm(Reciprocal.normalise(squared))) / 2;
        return base + (TextureLod.BIAS.getSigned(tmu.lod) << 6);
    }

    private static long squaredStep(long s, long t) {
        return (s >> 14) * (s >> 14) + (t >> 14) * (t >> 14);
    }

    @Override
    public void run(Batch batch, Step step, Primitive primitive, int start, int end) {
        TextureInput tmu = primitive.tmu(step.settings[0]);
        int[] positions = batch.positions(), w = batch.input(step, 0), out = batch.output(step, 0);
        boolean perspective = TextureMode.PERSPECTIVE.isSet(tmu.mode);
        int base = base(tmu), ditherMask = step.settings[1];
        int least = TextureInput.lodMin(tmu.lod), most = TextureInput.lodMax(tmu.lod);
        for (int i = start; i < end; i++) {
            int lod = base
                    + Reciprocal.logarithm(perspective ? w[i] : ONE)
                    + ((Position.dither(positions[i]) & ditherMask) << 4);
            out[i] = Math.min(Math.max(lod, least), most);
        }
    }
}
