package jglide.voodoo.raster.plan;

import static jglide.voodoo.raster.data.Batch.ZEROS;

import jglide.api.Profile;
import jglide.api.register.AlphaMode;
import jglide.api.register.FbzMode;
import jglide.voodoo.raster.stage.Operation;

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
    private final boolean repeatsBits;
    private int stored, storedAlpha, saturation;

    BlendUnit(StepList steps, ColorUnit colors, Profile profile) {
        this.repeatsBits = profile != Profile.DOSBOX_X;
        this.steps = steps;
        this.equations = new Equations(steps);
        this.colors = colors;
    }

    void begin() {
        stored = StepList.UNPLANNED;
        storedAlpha = StepList.UNPLANNED;
        saturation = StepList.UNPLANNED;
    }

    boolean readsColor() {
        return stored != StepList.UNPLANNED;
    }

    boolean readsAlpha() {
        return storedAlpha != StepList.UNPLANNED;
    }

    int color(DrawState state, int channel, int source) {
        if (!AlphaMode.BLEND_ENABLE.isSet(state.alphaMode)) {
            return source;
        }
        int sourceFactor = simplify(state, AlphaMode.SOURCE_RGB_FACTOR.get(state.alphaMode));
        int storedFactor = simplify(state, AlphaMode.DESTINATION_RGB_FACTOR.get(state.alphaMode));
        int destination = storedFactor != NONE || is(sourceFactor, OPPOSITE_COLOR) ? stored(state) + channel : ZEROS;
        int ofSource = sourceFactor == SPECIAL ? saturation(state) : factor(state, sourceFactor, destination);
        int ofStored = storedFactor == SPECIAL ? colors.output(channel) : factor(state, storedFactor, source);
        int sourceFlip = sourceFactor >= INVERSE ? -1 : 0,
                storedFlip = storedFactor >= INVERSE && storedFactor != SPECIAL ? -1 : 0;
        boolean sourceIsWide = sourceFactor == SPECIAL || is(sourceFactor, DESTINATION_ALPHA),
                storedIsWide = is(storedFactor, DESTINATION_ALPHA);
        if (sourceIsWide || storedIsWide) {
            return steps.add(Operation.WIDE_BLEND, source, destination, ofSource, ofStored)
                    .with(sourceIsWide ? 0 : 8, sourceFlip, storedIsWide ? 0 : 8, storedFlip);
        }
        return equations.add(
                equations.scale(source, ofSource, sourceFlip & Equations.FLIP),
                equations.scale(destination, ofStored, storedFlip & Equations.FLIP));
    }

    /** Plans the alpha to store, for which each factor is one or else zero. */
    int alpha(DrawState state) {
        if (!AlphaMode.BLEND_ENABLE.isSet(state.alphaMode)) {
            return colors.output(Channel.ALPHA);
        }
        int source = AlphaMode.SOURCE_ALPHA_FACTOR.get(state.alphaMode) == ONE ? colors.output(Channel.ALPHA) : ZEROS;
        if (AlphaMode.DESTINATION_ALPHA_FACTOR.get(state.alphaMode) != ONE) {
            return source;
        }
        // 255 * (n + 1) / 256 is n for a byte, and at least 255 for more.
        return steps.add(Operation.WIDE_BLEND, source, steps.constant(0xFF00), ZEROS, storedAlpha(state))
                .with(8, -1, 0, 0);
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

    private int factor(DrawState state, int factor, int oppositeColor) {
        return switch (factor % INVERSE) {
            case SOURCE_ALPHA -> colors.output(Channel.ALPHA);
            case OPPOSITE_COLOR -> oppositeColor;
            case DESTINATION_ALPHA -> storedAlpha(state);
            default -> ZEROS;
        };
    }

    private int saturation(DrawState state) {
        if (saturation == StepList.UNPLANNED) {
            int destination = hasAlphaBuffer(state) ? storedAlpha(state) : steps.constant(255);
            saturation = steps.add(Operation.SATURATE, colors.output(Channel.ALPHA), destination)
                    .output();
        }
        return saturation;
    }

    /** Returns the stored red, which green and blue follow. */
    private int stored(DrawState state) {
        if (stored == StepList.UNPLANNED) {
            boolean undoDither =
                    FbzMode.DITHER_SUBTRACT.isSet(state.fbzMode) && FbzMode.DITHER_ENABLE.isSet(state.fbzMode);
            int pixels = steps.add(Operation.READ).with(state.colorBuffer);
            stored = steps.add(Operation.WIDEN, pixels, undoDither ? steps.dither() : ZEROS)
                    .with(undoDither ? -1 : 0, repeatsBits && !undoDither ? -1 : 0);
        }
        return stored;
    }

    private int storedAlpha(DrawState state) {
        if (storedAlpha == StepList.UNPLANNED) {
            storedAlpha = steps.add(Operation.READ).with(state.auxBuffer);
        }
        return storedAlpha;
    }
}
