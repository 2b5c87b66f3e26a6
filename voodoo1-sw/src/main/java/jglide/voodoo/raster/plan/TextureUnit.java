package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Operand.ZERO;

import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.register.CombineUnit;
import jglide.voodoo.register.FbzMode;
import jglide.voodoo.register.TextureMode;
import org.jspecify.annotations.Nullable;

/** Plans one TMU: its sample is "local", and the output of the TMU before it is "other". */
final class TextureUnit extends Combiner {
    private static final int FACTOR_DETAIL = 4, FACTOR_LOD_FRACTION = 5;

    private final int tmu;
    private final @Nullable TextureUnit upstream;
    private int key, configuration;
    private boolean ditherLod;
    private int coordinates, lod, sample;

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
        coordinates = StepList.UNPLANNED;
        lod = StepList.UNPLANNED;
        sample = StepList.UNPLANNED;
    }

    /** Returns this TMU's bit if any step needs its registers and texture. */
    int usage() {
        return coordinates == StepList.UNPLANNED ? 0 : 1 << tmu;
    }

    @Override
    int output(boolean color) {
        if (key == TextureKey.IDLE) {
            return other(color);
        }
        return configuration != 0 ? part(steps.constant(configuration), color) : super.output(color);
    }

    @Override
    int unit(boolean color) {
        return (color ? TextureMode.COLOR_COMBINE : TextureMode.ALPHA_COMBINE).get(key);
    }

    @Override
    int other(boolean color) {
        return upstream == null ? ZERO : upstream.output(color);
    }

    @Override
    int local(boolean color) {
        if (sample == StepList.UNPLANNED) {
            int s = Operand.color(coordinates()), t = Operand.color(coordinates() + 1);
            int address = TextureKey.FIXED_LOD.isSet(key)
                    ? steps.add(Operation.FIXED_ADDRESS, s, t).with(tmu)
                    : steps.add(Operation.MIPMAP_ADDRESS, s, t, Operand.color(lod()), ZERO)
                            .with(tmu);
            sample = TextureKey.BILINEAR.isSet(key)
                    ? steps.add(Operation.BILINEAR_SAMPLE, Operand.color(address), Operand.color(address + 1))
                            .with(tmu)
                    : steps.add(Operation.POINT_SAMPLE, Operand.color(address)).output();
        }
        return part(sample, color);
    }

    @Override
    int ownFactor(int select, boolean color) {
        return switch (select) {
            case FACTOR_DETAIL ->
                Operand.bits(
                        steps.add(Operation.DETAIL_FACTOR, Operand.color(lod())).with(tmu), 0, 8);
            case FACTOR_LOD_FRACTION -> Operand.bits(lod(), 0, 8);
            default -> ZERO;
        };
    }

    private int coordinates() {
        if (coordinates == StepList.UNPLANNED) {
            coordinates = steps.add(Operation.PERSPECTIVE).with(tmu);
        }
        return coordinates;
    }

    private int lod() {
        if (lod == StepList.UNPLANNED) {
            boolean exact = ditherLod
                    || !TextureMode.PERSPECTIVE.isSet(key)
                    || usesLodAsFactor(COLOR)
                    || usesLodAsFactor(ALPHA);
            int w = Operand.color(coordinates() + 2);
            lod = steps.add(exact ? Operation.LEVEL_OF_DETAIL : Operation.NEAREST_LEVEL, w)
                    .with(tmu, ditherLod ? 15 : 0);
        }
        return lod;
    }

    private boolean usesLodAsFactor(boolean color) {
        int select = CombineUnit.FACTOR_SELECT.get(unit(color));
        return select == FACTOR_DETAIL || select == FACTOR_LOD_FRACTION;
    }
}
