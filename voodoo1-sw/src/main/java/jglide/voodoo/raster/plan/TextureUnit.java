package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Batch.ZEROS;

import java.util.Arrays;
import jglide.api.register.CombineUnit;
import jglide.api.register.FbzMode;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.raster.stage.Perspective;
import org.jspecify.annotations.Nullable;

/** Plans one TMU: its sample is "local", and the output of the TMU before it is "other". */
final class TextureUnit extends Combiner {
    private static final int FACTOR_DETAIL = 4, FACTOR_LOD_FRACTION = 5;

    private final int tmu;
    private final @Nullable TextureUnit upstream;
    private final int[] samples = new int[Channel.COUNT];
    private int key, configuration;
    private boolean ditherLod;
    private int lodFactors, texels;

    TextureUnit(StepList steps, int tmu, @Nullable TextureUnit upstream) {
        super(steps);
        this.tmu = tmu;
        this.upstream = upstream;
    }

    void begin(DrawState state) {
        forgetOutputs();
        key = state.textures[tmu];
        configuration = tmu == 0 ? state.configuration : 0;
        ditherLod = TextureMode.LOD_DITHER.isSet(key) && FbzMode.DITHER_ENABLE.isSet(state.fbzMode);
        texels = StepList.UNPLANNED;
        Arrays.fill(samples, StepList.UNPLANNED);
    }

    /** Returns this TMU's bit if any step needs its registers and texture. */
    int usage() {
        return texels == StepList.UNPLANNED ? 0 : 1 << tmu;
    }

    @Override
    int output(int channel) {
        if (key == TextureKey.IDLE) {
            return other(channel);
        }
        if (configuration != 0 && samples[channel] == StepList.UNPLANNED) {
            samples[channel] = steps.constant(Channel.of(configuration, channel));
        }
        return configuration != 0 ? samples[channel] : super.output(channel);
    }

    @Override
    Mark.Unit marked() {
        return tmu == 0 ? Mark.Unit.TMU0 : Mark.Unit.TMU1;
    }

    @Override
    int unit(int channel) {
        return (channel == Channel.ALPHA ? TextureMode.ALPHA_COMBINE : TextureMode.COLOR_COMBINE).get(key);
    }

    @Override
    int other(int channel) {
        return upstream == null ? ZEROS : upstream.output(channel);
    }

    @Override
    int local(int channel) {
        fetch();
        if (TextureKey.BILINEAR.isSet(key)) {
            steps.mark(tmu == 0 ? Mark.Unit.FILTER0 : Mark.Unit.FILTER1, channel, texels + channel);
        }
        return texels + channel;
    }

    @Override
    int ownFactor(int select, int channel) {
        if (!isLodFactor(select)) {
            return ZEROS;
        }
        fetch();
        return select == FACTOR_DETAIL ? lodFactors : lodFactors + 1;
    }

    /** Plans the stages up to the sample all at once, since both TMUs hand on their texels' indices in the same arrays. */
    private void fetch() {
        if (texels != StepList.UNPLANNED) {
            return;
        }
        boolean mipmapped = !TextureKey.FIXED_LOD.isSet(key);
        boolean lodIsFactor = isLodFactor(CombineUnit.FACTOR_SELECT.get(unit(Channel.RED)))
                || isLodFactor(CombineUnit.FACTOR_SELECT.get(unit(Channel.ALPHA)));
        int lod = lodIsFactor || (mipmapped && ditherLod)
                ? Perspective.EXACT_LOD
                : mipmapped ? Perspective.NEAREST_LOD : Perspective.NO_LOD;
        // The LOD takes the 4 x 4 matrix whichever the colours take.
        int dither = ditherLod && lod == Perspective.EXACT_LOD
                ? steps.add(Operation.DITHER_VALUES).with(0)
                : ZEROS;
        int s = steps.add(Operation.PERSPECTIVE, dither).with(tmu, lod),
                t = s + 1,
                lods = lod == Perspective.NO_LOD ? ZEROS : s + 2;
        if (lodIsFactor) {
            lodFactors = steps.add(Operation.LOD_FACTORS, lods).with(tmu);
        }
        int weights = steps.add(mipmapped ? Operation.MIPMAP_ADDRESS : Operation.FIXED_ADDRESS, s, t, lods)
                .with(tmu);
        texels = steps.add(Operation.SAMPLE, weights).with(tmu, TextureKey.BILINEAR.get(key));
    }

    private static boolean isLodFactor(int select) {
        return select == FACTOR_DETAIL || select == FACTOR_LOD_FRACTION;
    }
}
