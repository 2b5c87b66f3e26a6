package jglide.voodoo.raster.plan;

import jglide.api.register.FbzColorPath;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.combine.Select;
import jglide.voodoo.raster.combine.Shift;
import jglide.voodoo.raster.iterate.Constant;
import jglide.voodoo.raster.primitive.Mode;

/** Wires up the colour and alpha combine units, and the multiplexers before them. */
final class ColorUnit {
    /** The choices of {@code fbzColorPath} for "other", and for the local alpha. */
    private static final int ITERATED = 0, TEXTURE = 1, COLOR1 = 2, COLOR0 = 1, Z = 2;

    final Rgba other, output;

    ColorUnit(Mode mode, Iterators iterators, Rgba texture, boolean dosboxFaults) {
        int path = mode.fbzColorPath;
        Rgba iterated = iterators.color, color0 = Constant.color(Constant.Source.COLOR0);
        other = mode.fromLfb
                ? iterated
                : other(FbzColorPath.RGB_SELECT.get(path), iterated, texture)
                        .withAlpha(other(FbzColorPath.ALPHA_SELECT.get(path), iterated, texture)
                                .alpha());
        Rgba local = FbzColorPath.LOCAL_SELECT_OVERRIDE.isSet(path)
                ? Rgba.of(channel -> new Select(texture.alpha(), color0.get(channel), iterated.get(channel)).result)
                : FbzColorPath.LOCAL_SELECT.isSet(path) ? color0 : iterated;
        Signal localAlpha = switch (FbzColorPath.ALPHA_LOCAL_SELECT.get(path)) {
            case ITERATED -> iterated.alpha();
            case COLOR0 -> color0.alpha();
            case Z -> dosboxFaults ? Shift.toChannel(iterators.z) : iterators.z;
            default -> iterators.integerW;
        };
        output = new Combiner(
                        other,
                        local.withAlpha(localAlpha),
                        mode.fromLfb ? Signal.ZERO : other.alpha(),
                        texture.alpha(),
                        texture.withAlpha(Signal.ZERO))
                .combine(FbzColorPath.COLOR_COMBINE.get(path), FbzColorPath.ALPHA_COMBINE.get(path));
    }

    private static Rgba other(int select, Rgba iterated, Rgba texture) {
        return switch (select) {
            case ITERATED -> iterated;
            case TEXTURE -> texture;
            case COLOR1 -> Constant.color(Constant.Source.COLOR1);
            default -> Rgba.ZERO;
        };
    }
}
