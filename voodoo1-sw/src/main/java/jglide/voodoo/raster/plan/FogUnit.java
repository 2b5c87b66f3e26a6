package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Batch.ZEROS;

import jglide.api.register.FogModeBits;
import jglide.voodoo.raster.stage.Operation;

/** Plans fog, which is the combine equation with the fog's colour as "other" and its density as the factor. */
final class FogUnit {
    private final StepList steps;
    private final Equations equations;
    private final ColorUnit colors;
    private final DepthValues depths;
    private int density;
    private boolean nineBits;

    FogUnit(StepList steps, ColorUnit colors, DepthValues depths) {
        this.steps = steps;
        this.equations = new Equations(steps);
        this.colors = colors;
        this.depths = depths;
    }

    void begin() {
        density = StepList.UNPLANNED;
        nineBits = false;
    }

    int output(DrawState state, int channel) {
        int mode = state.fogMode;
        if (!FogModeBits.ENABLE.isSet(mode)) {
            return colors.output(channel);
        }
        int color = FogModeBits.MULTIPLY.isSet(mode) ? ZEROS : colors.output(channel);
        if (FogModeBits.CONSTANT.isSet(mode)) {
            return equations.add(steps.constant(Channel.of(state.fogColor, channel)), color);
        }
        if (density == StepList.UNPLANNED) {
            density = density(state);
        }
        int fog = FogModeBits.ADD.isSet(mode) ? ZEROS : steps.constant(Channel.of(state.fogColor, channel));
        return nineBits
                ? steps.add(Operation.COMBINE, fog, color, density, color).with(0, 0, 7, 0)
                : equations.combine(fog, color, density, 0, color, false);
    }

    private int density(DrawState state) {
        boolean fromAlpha = FogModeBits.FROM_ALPHA.isSet(state.fogMode);
        if (FogModeBits.FROM_Z.isSet(state.fogMode)) {
            return fromAlpha ? depths.integerW() : depths.z();
        }
        if (fromAlpha) {
            return state.written
                    ? steps.constant(Channel.of(state.zaColor, Channel.ALPHA))
                    : colors.iterated(Channel.ALPHA);
        }
        for (int entry : state.fogTable) {
            nineBits |= (entry >> 8) + ((entry & 255) * 255 >> 10) > 255;
        }
        int entries = steps.add(Operation.FOG_ENTRIES, depths.floatW()).output();
        return steps.add(Operation.FOG_DENSITY, entries, depths.floatW()).with(nineBits ? 128 : 256);
    }
}
