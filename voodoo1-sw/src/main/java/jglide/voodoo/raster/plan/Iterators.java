package jglide.voodoo.raster.plan;

import jglide.api.register.FbzMode;
import jglide.api.register.Parameter;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.depth.DepthBias;
import jglide.voodoo.raster.iterate.FloatW;
import jglide.voodoo.raster.iterate.IntegerW;
import jglide.voodoo.raster.iterate.Iterate;
import jglide.voodoo.raster.iterate.IterateColor;
import jglide.voodoo.raster.iterate.LfbColor;
import jglide.voodoo.raster.primitive.Mode;
import jglide.voodoo.raster.primitive.Shortcut;

/** The signals that come from a primitive's planes, or from the pixels written to the linear frame buffer. */
final class Iterators {
    final Rgba color;
    final Signal z = new Iterate(Parameter.Z).value, integerW = new IntegerW().value, floatW;

    /** What the depth buffer stores. */
    final Signal depth;

    Iterators(Mode mode, int shortcuts, boolean dosboxFaults) {
        color = mode.fromLfb ? Rgba.of(channel -> new LfbColor(channel).value) : iterate(shortcuts);
        // A written depth serves as W's float too. DOSBox-X takes it for bits of 1/W.
        floatW = mode.fromLfb && !dosboxFaults ? z : new FloatW().value;
        Signal unbiased = FbzMode.W_BUFFER.isSet(mode.fbzMode) ? floatW : z;
        depth = FbzMode.DEPTH_BIAS_ENABLE.isSet(mode.fbzMode) ? new DepthBias(unbiased).biased : unbiased;
    }

    private static Rgba iterate(int shortcuts) {
        Signal alpha = (shortcuts & Shortcut.OPAQUE_VERTICES) != 0 ? Signal.FULL : new Iterate(Parameter.ALPHA).value;
        if ((shortcuts & Shortcut.WHITE) != 0) {
            return new Rgba(Signal.FULL, Signal.FULL, Signal.FULL, alpha);
        }
        IterateColor color = new IterateColor();
        return new Rgba(color.red, color.green, color.blue, alpha);
    }
}
