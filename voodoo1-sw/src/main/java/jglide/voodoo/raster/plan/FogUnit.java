package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Operand.ZERO;

import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.register.FogModeBits;

/** Plans fog, which is the combine equation with the fog's colour as "other" and its density as the factor. */
final class FogUnit {
    private final StepList steps;
    private final Equations equations;
    private final ColorUnit colors;
    private final DepthValues depths;

    FogUnit(StepList steps, ColorUnit colors, DepthValues depths) {
        this.steps = steps;
        this.equations = new Equations(steps);
        this.colors = colors;
        this.depths = depths;
    }

    int output(DrawState state) {
        int mode = state.fogMode;
        if (!FogModeBits.ENABLE.isSet(mode)) {
            return colors.output(Combiner.COLOR);
        }
        int color = FogModeBits.MULTIPLY.isSet(mode) ? ZERO : colors.output(Combiner.COLOR);
        if (FogModeBits.CONSTANT.isSet(mode)) {
            return equations.combine(true, fogColor(state), ZERO, ZERO, Equations.FLIP, color, false);
        }
        int density = density(state);
        return equations.combine(
                true, FogModeBits.ADD.isSet(mode) ? ZERO : fogColor(state), color, density, 0, color, false);
    }

    private int fogColor(DrawState state) {
        return Operand.color(steps.constant(state.fogColor));
    }

    private int density(DrawState state) {
        boolean fromAlpha = FogModeBits.FROM_ALPHA.isSet(state.fogMode);
        if (FogModeBits.FROM_Z.isSet(state.fogMode)) {
            return fromAlpha ? depths.integerW() : Operand.bits(depths.z(), 8, 8);
        }
        if (fromAlpha) {
            return state.written ? Operand.alpha(steps.constant(state.zaColor)) : colors.iterated(Combiner.ALPHA);
        }
        int plane =
                steps.add(Operation.FOG_DENSITY, Operand.color(depths.floatW())).output();
        return Operand.bits(plane, 0, passesAByte(state.fogTable) ? 9 : 8);
    }

    private static boolean passesAByte(int[] table) {
        int densest = 0;
        for (int entry : table) {
            densest = Math.max(densest, (entry >> 8) + ((entry & 255) * 255 >> 10));
        }
        return densest > 255;
    }
}
