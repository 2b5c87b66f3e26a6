package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Operand.ZERO;

import java.util.Arrays;
import jglide.api.Profile;
import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.register.FbzColorPath;

/** Plans the colour and alpha combine units and the sources of their inputs. */
final class ColorUnit extends Combiner {
    private static final int OTHER_ITERATED = 0, OTHER_TEXTURE = 1, OTHER_CONSTANT = 2;
    private static final int LOCAL_ITERATED = 0, LOCAL_CONSTANT = 1, LOCAL_Z = 2;
    private static final int FACTOR_TEXTURE_ALPHA = 4, FACTOR_TEXTURE_COLOR = 5;

    private final TextureUnit texture;
    private final DepthValues depths;
    private final int localZShift;
    private final int[] constants = new int[2];
    private int path, iterated, overridden;
    private boolean written;

    ColorUnit(StepList steps, TextureUnit texture, DepthValues depths, Profile profile) {
        super(steps);
        this.texture = texture;
        this.depths = depths;
        this.localZShift = profile == Profile.DOSBOX_X ? 0 : 8;
    }

    void begin(DrawState state) {
        forgetOutputs();
        path = state.colorPath;
        written = state.written;
        iterated = StepList.UNPLANNED;
        overridden = StepList.UNPLANNED;
        Arrays.fill(constants, StepList.UNPLANNED);
    }

    int iterated(boolean color) {
        if (iterated == StepList.UNPLANNED) {
            iterated = steps.add(written ? Operation.WRITTEN_COLOR : Operation.ITERATE_COLOR)
                    .output();
        }
        return part(iterated, color);
    }

    @Override
    int unit(boolean color) {
        return (color ? FbzColorPath.COLOR_COMBINE : FbzColorPath.ALPHA_COMBINE).get(path);
    }

    @Override
    int other(boolean color) {
        return switch (written
                ? OTHER_ITERATED
                : (color ? FbzColorPath.RGB_SELECT : FbzColorPath.ALPHA_SELECT).get(path)) {
            case OTHER_ITERATED -> iterated(color);
            case OTHER_TEXTURE -> texture.output(color);
            case OTHER_CONSTANT -> constant(1, color);
            default -> ZERO;
        };
    }

    @Override
    int otherAlphaAsFactor() {
        return written ? ZERO : other(ALPHA);
    }

    @Override
    int local(boolean color) {
        if (color && FbzColorPath.LOCAL_SELECT_OVERRIDE.isSet(path)) {
            if (overridden == StepList.UNPLANNED) {
                overridden = steps.add(
                                Operation.SELECT, texture.output(ALPHA), constant(0, COLOR), iterated(COLOR), ZERO)
                        .output();
            }
            return Operand.color(overridden);
        }
        return switch ((color ? FbzColorPath.LOCAL_SELECT : FbzColorPath.ALPHA_LOCAL_SELECT).get(path)) {
            case LOCAL_ITERATED -> iterated(color);
            case LOCAL_CONSTANT -> constant(0, color);
            case LOCAL_Z -> Operand.bits(depths.z(), localZShift, 8);
            default -> depths.integerW();
        };
    }

    @Override
    int ownFactor(int select, boolean color) {
        if (select == FACTOR_TEXTURE_ALPHA) {
            return texture.output(ALPHA);
        }
        return select == FACTOR_TEXTURE_COLOR && color ? texture.output(COLOR) : ZERO;
    }

    private int constant(int index, boolean color) {
        if (constants[index] == StepList.UNPLANNED) {
            constants[index] = steps.add(Operation.CONSTANT_COLOR).with(index);
        }
        return part(constants[index], color);
    }
}
