package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Operand.ZERO;

import jglide.voodoo.raster.data.Dithering;
import jglide.voodoo.raster.data.Operand;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.register.AlphaMode;
import jglide.voodoo.register.FbzMode;

/** Plans alpha blending. */
final class BlendUnit {
    /** The factors. Adding {@code INVERSE} to one of the first four gives one minus it. */
    private static final int NONE = 0, SOURCE_ALPHA = 1, OPPOSITE_COLOR = 2, DESTINATION_ALPHA = 3, INVERSE = 4;

    private static final int ONE = NONE + INVERSE;

    /** Alpha saturation for the source, and the colour before fog for the destination. */
    private static final int SPECIAL = 15;

    private final StepList steps;
    private final Equations equations;
    private final ColorUnit colors;
    private int stored, storedAlpha;

    BlendUnit(StepList steps, ColorUnit colors) {
        this.steps = steps;
        this.equations = new Equations(steps);
        this.colors = colors;
    }

    void begin() {
        stored = StepList.UNPLANNED;
        storedAlpha = StepList.UNPLANNED;
    }

    boolean readsColor() {
        return stored != StepList.UNPLANNED;
    }

    boolean readsAlpha() {
        return storedAlpha != StepList.UNPLANNED;
    }

    int color(DrawState state, int source) {
        if (!AlphaMode.BLEND_ENABLE.isSet(state.alphaMode)) {
            return source;
        }
        int sourceFactor = simplify(state, AlphaMode.SOURCE_RGB_FACTOR.get(state.alphaMode));
        int storedFactor = simplify(state, AlphaMode.DESTINATION_RGB_FACTOR.get(state.alphaMode));
        int destination = storedFactor != NONE || is(sourceFactor, OPPOSITE_COLOR) ? stored(state) : ZERO;
        int ofSource = sourceFactor == SPECIAL ? saturation(state) : operand(state, sourceFactor, destination);
        int ofStored = storedFactor == SPECIAL
                ? equations.asColor(colors.output(Combiner.COLOR))
                : operand(state, storedFactor, source);
        int sourceFlip = sourceFactor >= INVERSE ? Equations.FLIP : 0;
        int storedFlip = storedFactor >= INVERSE && storedFactor != SPECIAL ? Equations.FLIP : 0;
        if (sourceFactor == SPECIAL || is(sourceFactor, DESTINATION_ALPHA) || is(storedFactor, DESTINATION_ALPHA)) {
            return Operand.color(steps.add(Operation.WIDE_BLEND, source, destination, ofSource, ofStored)
                    .with(sourceFlip & 1, storedFlip & 1));
        }
        if (is(sourceFactor, SOURCE_ALPHA) && is(storedFactor, SOURCE_ALPHA)) {
            return Operand.color(steps.add(Operation.BLEND, source, destination, ofSource, ZERO)
                    .with(0xFF, sourceFlip, 0xFF, storedFlip));
        }
        // The term that is scaled by alpha, if any, takes the other as its addend.
        return is(storedFactor, SOURCE_ALPHA)
                ? scaleAndAdd(destination, ofStored, storedFlip, scaleAndAdd(source, ofSource, sourceFlip, ZERO))
                : scaleAndAdd(source, ofSource, sourceFlip, scaleAndAdd(destination, ofStored, storedFlip, ZERO));
    }

    /** Plans the alpha to store, for which each factor is one or else zero. */
    int alpha(DrawState state) {
        if (!AlphaMode.BLEND_ENABLE.isSet(state.alphaMode)) {
            return colors.output(Combiner.ALPHA);
        }
        int source = AlphaMode.SOURCE_ALPHA_FACTOR.get(state.alphaMode) == ONE ? colors.output(Combiner.ALPHA) : ZERO;
        if (AlphaMode.DESTINATION_ALPHA_FACTOR.get(state.alphaMode) != ONE) {
            return source;
        }
        // 255 * (n + 1) / 256 is n for a byte, and at least 255 for more.
        return equations.combine(false, Operand.color(steps.constant(-1)), ZERO, storedAlpha(state), 0, source, false);
    }

    private int scaleAndAdd(int color, int factor, int flip, int addend) {
        if (Operand.isColor(factor) && factor != ZERO && addend != ZERO) {
            return scaleAndAdd(scaleAndAdd(color, factor, flip, ZERO), ZERO, Equations.FLIP, addend);
        }
        return equations.combine(true, color, ZERO, factor, flip, addend, false);
    }

    private static boolean is(int factor, int kind) {
        return factor == kind || factor == kind + INVERSE;
    }

    /** Without an alpha buffer the stored alpha is 255. Reserved factors are zero. */
    private static int simplify(DrawState state, int factor) {
        if (is(factor, DESTINATION_ALPHA) && !hasAlphaBuffer(state)) {
            return factor == DESTINATION_ALPHA ? ONE : NONE;
        }
        return factor < 2 * INVERSE || factor == SPECIAL ? factor : NONE;
    }

    private static boolean hasAlphaBuffer(DrawState state) {
        return FbzMode.ALPHA_PLANES.isSet(state.fbzMode) && state.auxBuffer != DrawState.NO_BUFFER;
    }

    private int operand(DrawState state, int factor, int oppositeColor) {
        return switch (factor % INVERSE) {
            case SOURCE_ALPHA -> colors.output(Combiner.ALPHA);
            case OPPOSITE_COLOR -> oppositeColor;
            case DESTINATION_ALPHA -> storedAlpha(state);
            default -> ZERO;
        };
    }

    private int saturation(DrawState state) {
        int destination = hasAlphaBuffer(state) ? storedAlpha(state) : Operand.color(steps.constant(255));
        return Operand.bits(
                steps.add(Operation.SATURATE, colors.output(Combiner.ALPHA), destination)
                        .output(),
                0,
                16);
    }

    private int stored(DrawState state) {
        int mode = state.fbzMode, mask = 0, flip = 0;
        if (FbzMode.DITHER_SUBTRACT.isSet(mode) && FbzMode.DITHER_ENABLE.isSet(mode)) {
            boolean small = FbzMode.DITHER_2X2.isSet(mode);
            mask = small ? Dithering.MASK_2X2 : 15;
            flip = small ? 15 - Dithering.BIAS_2X2 : 15;
        }
        int pixels = Operand.color(steps.add(Operation.READ).with(state.colorBuffer));
        stored = Operand.color(steps.add(Operation.WIDEN, pixels).with(mask, flip));
        return stored;
    }

    private int storedAlpha(DrawState state) {
        if (storedAlpha == StepList.UNPLANNED) {
            storedAlpha = Operand.bits(steps.add(Operation.READ).with(state.auxBuffer), 0, 16);
        }
        return storedAlpha;
    }
}
