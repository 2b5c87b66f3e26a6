package jglide.voodoo.raster.plan;

import jglide.api.register.AlphaMode;
import jglide.api.register.FbzMode;
import jglide.voodoo.raster.batch.Channel;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.combine.AlphaSaturate;
import jglide.voodoo.raster.combine.Factor;
import jglide.voodoo.raster.combine.Shift;
import jglide.voodoo.raster.output.DrawBuffer;
import jglide.voodoo.raster.output.ReadBuffer;
import jglide.voodoo.raster.output.Widen;
import jglide.voodoo.raster.primitive.Mode;

/** Wires up alpha blending. */
final class BlendUnit {
    /** The factors of {@code alphaMode}. Adding {@code INVERSE} to one of the first four gives one minus it. */
    private static final int SOURCE_ALPHA = 1, OPPOSITE_COLOR = 2, DESTINATION_ALPHA = 3, INVERSE = 4, ONE = INVERSE;

    /** Alpha saturation for the source, and the colour before fog for the destination. */
    private static final int SPECIAL = 15;

    final ReadBuffer readColor = new ReadBuffer(DrawBuffer.COLOR), readAux = new ReadBuffer(DrawBuffer.AUX);
    final Rgba output;

    private final Signal sourceAlpha;
    private final Factor storedAlpha;

    BlendUnit(Mode mode, Rgba source, Rgba beforeFog, Signal dither, boolean dosboxFaults) {
        boolean hasAlphaBuffer = FbzMode.ALPHA_PLANES.isSet(mode.fbzMode) && mode.hasAuxBuffer;
        sourceAlpha = source.alpha();
        storedAlpha = hasAlphaBuffer ? new Factor(readAux.stored, 0, false) : Factor.ONE;
        if (!AlphaMode.BLEND_ENABLE.isSet(mode.alphaMode)) {
            output = source;
            return;
        }
        Rgba stored = widen(FbzMode.DITHER_SUBTRACT.isSet(mode.fbzMode) ? dither : Signal.ZERO, dosboxFaults);
        Factor saturated =
                new AlphaSaturate(sourceAlpha, hasAlphaBuffer ? readAux.stored : Shift.toNumber(Signal.FULL)).factor();
        int ofSource = AlphaMode.SOURCE_RGB_FACTOR.get(mode.alphaMode),
                ofStored = AlphaMode.DESTINATION_RGB_FACTOR.get(mode.alphaMode);
        output = Rgba.of(channel -> channel == Channel.ALPHA
                ? alpha(mode.alphaMode)
                : Equations.blend(
                        source.get(channel),
                        factor(ofSource, stored.get(channel), saturated),
                        stored.get(channel),
                        factor(ofStored, source.get(channel), Factor.of(beforeFog.get(channel)))));
    }

    private Rgba widen(Signal subtracted, boolean dosboxFaults) {
        Widen.LowBits lowBits = !subtracted.isZero()
                ? Widen.LowBits.UNDITHERED
                : dosboxFaults ? Widen.LowBits.ZEROS : Widen.LowBits.REPEATED;
        Widen widen = new Widen(readColor.stored, lowBits, subtracted);
        return new Rgba(widen.red, widen.green, widen.blue, Signal.ZERO);
    }

    /** The reserved factors are zero. */
    private Factor factor(int code, Signal oppositeColor, Factor special) {
        if (code >= 2 * INVERSE) {
            return code == SPECIAL ? special : Factor.ZERO;
        }
        Factor factor = switch (code % INVERSE) {
            case SOURCE_ALPHA -> Factor.of(sourceAlpha);
            case OPPOSITE_COLOR -> Factor.of(oppositeColor);
            case DESTINATION_ALPHA -> storedAlpha;
            default -> Factor.ZERO;
        };
        return code < INVERSE ? factor : factor.inverse();
    }

    /** Each factor for alpha is one, or else zero. Scaling 255 by the stored alpha gives that alpha, up to 255. */
    private Signal alpha(int alphaMode) {
        Factor ofSource = AlphaMode.SOURCE_ALPHA_FACTOR.get(alphaMode) == ONE ? Factor.ONE : Factor.ZERO;
        Factor ofFull = AlphaMode.DESTINATION_ALPHA_FACTOR.get(alphaMode) == ONE ? storedAlpha : Factor.ZERO;
        return Equations.blend(sourceAlpha, ofSource, Signal.FULL, ofFull);
    }
}
