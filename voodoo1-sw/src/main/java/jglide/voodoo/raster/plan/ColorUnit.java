package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Batch.ZEROS;

import java.util.Arrays;
import jglide.api.Profile;
import jglide.api.register.FbzColorPath;
import jglide.voodoo.raster.stage.Operation;

/** Plans the colour and alpha combine units and the sources of their inputs. */
final class ColorUnit extends Combiner {
    private static final int OTHER_ITERATED = 0, OTHER_TEXTURE = 1, OTHER_CONSTANT = 2;
    private static final int LOCAL_ITERATED = 0, LOCAL_CONSTANT = 1, LOCAL_Z = 2;
    private static final int FACTOR_TEXTURE_ALPHA = 4, FACTOR_TEXTURE_COLOR = 5;

    private final TextureUnit texture;
    private final DepthValues depths;
    private final boolean lowByteOfZ;
    private final int[] iterated = new int[Channel.COUNT],
            locals = new int[Channel.COUNT],
            constants = new int[2 * Channel.COUNT];
    private int path;
    private boolean written;

    ColorUnit(StepList steps, TextureUnit texture, DepthValues depths, Profile profile) {
        super(steps);
        this.texture = texture;
        this.depths = depths;
        this.lowByteOfZ = profile == Profile.DOSBOX_X;
    }

    void begin(DrawState state) {
        forgetOutputs();
        path = state.colorPath;
        written = state.written;
        Arrays.fill(iterated, StepList.UNPLANNED);
        Arrays.fill(locals, StepList.UNPLANNED);
        Arrays.fill(constants, StepList.UNPLANNED);
    }

    int iterated(int channel) {
        if (iterated[channel] != StepList.UNPLANNED) {
            return iterated[channel];
        }
        if (written) {
            iterated[channel] = steps.add(Operation.WRITTEN_COLOR).with(Channel.shift(channel));
        } else if (channel == Channel.ALPHA) {
            iterated[channel] = steps.add(Operation.ITERATE_ALPHA).output();
        } else {
            int red = steps.add(Operation.ITERATE_COLOR).output();
            for (int color = Channel.RED; color <= Channel.BLUE; color++) {
                iterated[color] = red + color;
            }
        }
        return iterated[channel];
    }

    @Override
    Mark.Unit marked() {
        return Mark.Unit.COMBINE;
    }

    @Override
    int unit(int channel) {
        return (channel == Channel.ALPHA ? FbzColorPath.ALPHA_COMBINE : FbzColorPath.COLOR_COMBINE).get(path);
    }

    @Override
    int other(int channel) {
        int select = (channel == Channel.ALPHA ? FbzColorPath.ALPHA_SELECT : FbzColorPath.RGB_SELECT).get(path);
        return switch (written ? OTHER_ITERATED : select) {
            case OTHER_ITERATED -> iterated(channel);
            case OTHER_TEXTURE -> texture.output(channel);
            case OTHER_CONSTANT -> constant(1, channel);
            default -> ZEROS;
        };
    }

    @Override
    int otherAlphaAsFactor() {
        return written ? ZEROS : other(Channel.ALPHA);
    }

    @Override
    int local(int channel) {
        if (locals[channel] == StepList.UNPLANNED) {
            locals[channel] = planLocal(channel);
        }
        return locals[channel];
    }

    private int planLocal(int channel) {
        if (channel != Channel.ALPHA && FbzColorPath.LOCAL_SELECT_OVERRIDE.isSet(path)) {
            return steps.add(Operation.SELECT, texture.output(Channel.ALPHA), constant(0, channel), iterated(channel))
                    .output();
        }
        return switch ((channel == Channel.ALPHA ? FbzColorPath.ALPHA_LOCAL_SELECT : FbzColorPath.LOCAL_SELECT)
                .get(path)) {
            case LOCAL_ITERATED -> iterated(channel);
            case LOCAL_CONSTANT -> constant(0, channel);
            case LOCAL_Z ->
                lowByteOfZ ? steps.add(Operation.LOW_BYTE, depths.z()).output() : depths.z();
            default -> depths.integerW();
        };
    }

    @Override
    int ownFactor(int select, int channel) {
        if (select == FACTOR_TEXTURE_ALPHA) {
            return texture.output(Channel.ALPHA);
        }
        return select == FACTOR_TEXTURE_COLOR && channel != Channel.ALPHA ? texture.output(channel) : ZEROS;
    }

    private int constant(int register, int channel) {
        int index = register * Channel.COUNT + channel;
        if (constants[index] == StepList.UNPLANNED) {
            constants[index] = steps.add(Operation.CONSTANT_COLOR).with(register, Channel.shift(channel));
        }
        return constants[index];
    }
}
