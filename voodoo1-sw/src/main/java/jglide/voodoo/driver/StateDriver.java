package jglide.voodoo.driver;

import jglide.api.constants.Blend;
import jglide.api.constants.ChromakeyMode;
import jglide.api.constants.CombineFactor;
import jglide.api.constants.CombineFunction;
import jglide.api.constants.CombineLocal;
import jglide.api.constants.CombineOther;
import jglide.api.constants.Compare;
import jglide.api.constants.CullMode;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.DitherMode;
import jglide.api.constants.FogMode;
import jglide.api.register.Address;
import jglide.api.register.AlphaMode;
import jglide.api.register.ClipRange;
import jglide.api.register.FbzColorPath;
import jglide.api.register.FbzMode;
import jglide.api.register.FogModeBits;
import jglide.api.register.Parameter;
import jglide.api.register.Register;
import jglide.api.register.ZaColor;
import jglide.api.spi.Checks;
import jglide.api.spi.WindowEdge;
import jglide.voodoo.chip.Chip;

/** The calls that configure the pixel pipeline. */
final class StateDriver {
    private static final int FOG_FLAGS = FogMode.GR_FOG_MULT2.value() | FogMode.GR_FOG_ADD2.value();

    private final TriangleWriter writer;
    private final Chip chip;
    private final DrawingState state;
    private final Checks check;

    StateDriver(Chip chip, DrawingState state, Checks check) {
        this.chip = chip;
        this.state = state;
        this.check = check;
        writer = new TriangleWriter(chip, state);
    }

    void grAlphaBlendFunction(Blend rgbSource, Blend rgbDestination, Blend alphaSource, Blend alphaDestination) {
        String call = "grAlphaBlendFunction";
        if (!check.window(call) || !check.legal(call, rgbSource, rgbDestination, alphaSource, alphaDestination)) {
            return;
        }
        // The chip blends alpha only by one and zero. Any other source factor counts as one, and destination as zero.
        Blend source = alphaSource.equals(Blend.GR_BLEND_ZERO) ? alphaSource : Blend.GR_BLEND_ONE;
        Blend destination = alphaDestination.equals(Blend.GR_BLEND_ONE) ? alphaDestination : Blend.GR_BLEND_ZERO;
        state.alphaMode
                .set(AlphaMode.BLEND_ENABLE, !(replaces(rgbSource, rgbDestination) && replaces(source, destination)))
                .set(AlphaMode.SOURCE_RGB_FACTOR, rgbSource.value())
                .set(AlphaMode.DESTINATION_RGB_FACTOR, rgbDestination.value())
                .set(AlphaMode.SOURCE_ALPHA_FACTOR, source.value())
                .set(AlphaMode.DESTINATION_ALPHA_FACTOR, destination.value())
                .send();
    }

    private static boolean replaces(Blend source, Blend destination) {
        return source.equals(Blend.GR_BLEND_ONE) && destination.equals(Blend.GR_BLEND_ZERO);
    }

    void grColorCombine(
            CombineFunction function, CombineFactor factor, CombineLocal local, CombineOther other, boolean invert) {
        String call = "grColorCombine";
        if (!check.window(call) || !check.legal(call, function, factor, local, other)) {
            return;
        }
        ShadowRegister path = state.colorPath
                .set(FbzColorPath.COLOR_COMBINE, CombineEquations.encode(function, factor, invert))
                .set(FbzColorPath.RGB_SELECT, other.value())
                .set(FbzColorPath.LOCAL_SELECT, local.value());
        if (local.equals(CombineLocal.GR_COMBINE_LOCAL_DEPTH)) {
            // The colour unit has no such input, and in Glide the value spills into the alpha unit's field.
            path.set(FbzColorPath.ALPHA_LOCAL_SELECT, path.get(FbzColorPath.ALPHA_LOCAL_SELECT) | 1);
        }
        state.iteratesColor = iterates(local, other);
        sendColorPath();
    }

    void grAlphaCombine(
            CombineFunction function, CombineFactor factor, CombineLocal local, CombineOther other, boolean invert) {
        String call = "grAlphaCombine";
        if (check.window(call) && check.legal(call, function, factor, local, other)) {
            state.colorPath
                    .set(FbzColorPath.ALPHA_COMBINE, CombineEquations.encodeAlpha(function, factor, invert))
                    .set(FbzColorPath.ALPHA_SELECT, other.value())
                    .set(FbzColorPath.ALPHA_LOCAL_SELECT, local.value());
            state.iteratesAlpha = iterates(local, other);
            sendColorPath();
        }
    }

    private static boolean iterates(CombineLocal local, CombineOther other) {
        return local.equals(CombineLocal.GR_COMBINE_LOCAL_ITERATED)
                || other.equals(CombineOther.GR_COMBINE_OTHER_ITERATED);
    }

    private void sendColorPath() {
        ShadowRegister path = state.colorPath;
        boolean textured =
                CombineEquations.readsTexture(path.get(FbzColorPath.COLOR_COMBINE), path.get(FbzColorPath.RGB_SELECT))
                        || CombineEquations.readsTexture(
                                path.get(FbzColorPath.ALPHA_COMBINE), path.get(FbzColorPath.ALPHA_SELECT));
        path.set(FbzColorPath.TEXTURE_ENABLE, textured).send();
        state.chooseAttributes();
    }

    void grAlphaControlsITRGBLighting(boolean enable) {
        if (check.window("grAlphaControlsITRGBLighting")) {
            state.colorPath.set(FbzColorPath.LOCAL_SELECT_OVERRIDE, enable).send();
        }
    }

    void grAlphaTestFunction(Compare function) {
        String call = "grAlphaTestFunction";
        if (check.window(call) && check.legal(call, function)) {
            boolean tests = !function.equals(Compare.GR_CMP_ALWAYS);
            state.alphaMode
                    .set(AlphaMode.TEST_ENABLE, tests)
                    .set(AlphaMode.TEST_FUNCTION, tests ? function.value() : 0)
                    .send();
        }
    }

    void grAlphaTestReferenceValue(int value) {
        if (check.window("grAlphaTestReferenceValue")) {
            state.alphaMode.set(AlphaMode.REFERENCE, value).send();
        }
    }

    void grChromakeyMode(ChromakeyMode mode) {
        String call = "grChromakeyMode";
        if (check.window(call) && check.legal(call, mode)) {
            state.fbzMode.set(FbzMode.CHROMA_KEY_ENABLE, mode.value()).send();
        }
    }

    void grChromakeyValue(int color) {
        if (check.window("grChromakeyValue")) {
            state.chromaKey.set(state.toArgb(color)).send();
        }
    }

    void grClipWindow(int minX, int minY, int maxX, int maxY) {
        if (check.window("grClipWindow")) {
            state.clipMinX = minX;
            state.clipMinY = minY;
            state.clipMaxX = maxX;
            state.clipMaxY = maxY;
            sendClipRange(state.clipX, minX, maxX, state.screenWidth);
            sendClipRange(state.clipY, minY, maxY, state.screenHeight);
        }
    }

    private static void sendClipRange(ShadowRegister range, int min, int max, int screen) {
        int end = unsignedMin(max, screen);
        range.set(ClipRange.START, unsignedMin(min, end))
                .set(ClipRange.END, end)
                .send();
    }

    private static int unsignedMin(int a, int b) {
        return Integer.compareUnsigned(a, b) < 0 ? a : b;
    }

    int clipLimit(WindowEdge edge) {
        return switch (edge) {
            case MIN_X -> state.clipMinX;
            case MIN_Y -> state.clipMinY;
            case MAX_X -> state.clipMaxX;
            case MAX_Y -> state.clipMaxY;
        };
    }

    void grColorMask(boolean rgb, boolean alpha) {
        if (check.window("grColorMask")) {
            if (!state.fbzMode.has(FbzMode.DEPTH_ENABLE)) {
                state.fbzMode.set(FbzMode.ALPHA_PLANES, alpha).set(FbzMode.AUX_WRITE, alpha);
            }
            state.fbzMode.set(FbzMode.RGB_WRITE, rgb).send();
        }
    }

    void grConstantColorValue(int color) {
        if (check.window("grConstantColorValue")) {
            int argb = state.toArgb(color);
            state.color0.set(argb).send();
            state.color1.set(argb).send();
        }
    }

    void grConstantColorValue4(float a, float r, float g, float b) {
        if (check.window("grConstantColorValue4")) {
            state.flatRed = r;
            state.flatGreen = g;
            state.flatBlue = b;
            if (state.flatColor) {
                writer.setStart(Parameter.RED, r);
                writer.setStart(Parameter.GREEN, g);
                writer.setStart(Parameter.BLUE, b);
            }
        }
    }

    void useFlatColor(boolean flat) {
        state.flatColor = flat;
        if (flat) {
            chip.writeParameter(Address.ALL_CHIPS, Parameter.RED, state.flatRed, 0, 0);
            chip.writeParameter(Address.ALL_CHIPS, Parameter.GREEN, state.flatGreen, 0, 0);
            chip.writeParameter(Address.ALL_CHIPS, Parameter.BLUE, state.flatBlue, 0, 0);
        }
    }

    void grCullMode(CullMode mode) {
        String call = "grCullMode";
        if (check.window(call) && check.legal(call, mode)) {
            state.cullMode = mode.value();
        }
    }

    void grDepthBiasLevel(int level) {
        if (check.window("grDepthBiasLevel")) {
            state.zaColor.set(ZaColor.DEPTH, level).send();
        }
    }

    void grDepthBufferFunction(Compare function) {
        String call = "grDepthBufferFunction";
        if (check.window(call) && check.legal(call, function)) {
            state.fbzMode.set(FbzMode.DEPTH_FUNCTION, function.value()).send();
        }
    }

    void grDepthBufferMode(DepthBufferMode mode) {
        String call = "grDepthBufferMode";
        if (!check.window(call) || !check.legal(call, mode)) {
            return;
        }
        boolean enabled = !mode.equals(DepthBufferMode.GR_DEPTHBUFFER_DISABLE);
        boolean wToBias = mode.equals(DepthBufferMode.GR_DEPTHBUFFER_WBUFFER_COMPARE_TO_BIAS);
        boolean toBias = wToBias || mode.equals(DepthBufferMode.GR_DEPTHBUFFER_ZBUFFER_COMPARE_TO_BIAS);
        state.fbzMode
                .set(FbzMode.DEPTH_ENABLE, enabled)
                .set(FbzMode.W_BUFFER, wToBias || mode.equals(DepthBufferMode.GR_DEPTHBUFFER_WBUFFER))
                .set(FbzMode.DEPTH_BIAS_ENABLE, enabled && !toBias)
                .set(FbzMode.COMPARE_TO_BIAS, toBias)
                .send();
        state.chooseAttributes();
    }

    void grDepthMask(boolean enable) {
        if (check.window("grDepthMask")) {
            state.fbzMode.set(FbzMode.AUX_WRITE, enable).send();
        }
    }

    void grDitherMode(DitherMode mode) {
        String call = "grDitherMode";
        if (check.window(call) && check.legal(call, mode)) {
            state.fbzMode
                    .set(FbzMode.DITHER_ENABLE, !mode.equals(DitherMode.GR_DITHER_DISABLE))
                    .set(FbzMode.DITHER_2X2, mode.equals(DitherMode.GR_DITHER_2x2))
                    .set(FbzMode.DITHER_SUBTRACT, mode.equals(DitherMode.GR_DITHER_4x4))
                    .send();
        }
    }

    void grFogColorValue(int color) {
        if (check.window("grFogColorValue")) {
            state.fogColor.set(state.toArgb(color)).send();
        }
    }

    void grFogMode(FogMode mode) {
        String call = "grFogMode";
        if (!check.window(call) || !check.present(call, "mode", mode)) {
            return;
        }
        int source = mode.value() & ~FOG_FLAGS;
        if (source < 0 || source > FogMode.GR_FOG_WITH_ITERATED_Z.value()) {
            check.illegal(call, mode);
            return;
        }
        state.fogMode
                .set(FogModeBits.ENABLE, source != FogMode.GR_FOG_DISABLE.value())
                .set(FogModeBits.FROM_ALPHA, source == FogMode.GR_FOG_WITH_ITERATED_ALPHA.value())
                .set(FogModeBits.FROM_Z, source == FogMode.GR_FOG_WITH_ITERATED_Z.value())
                .set(FogModeBits.MULTIPLY, (mode.value() & FogMode.GR_FOG_MULT2.value()) != 0)
                .set(FogModeBits.ADD, (mode.value() & FogMode.GR_FOG_ADD2.value()) != 0)
                .send();
        state.chooseAttributes();
    }

    void grFogTable(byte[] table) {
        String call = "grFogTable";
        if (check.window(call) && check.fogTable(call, table)) {
            for (int word = 0; word < Register.FOG_TABLE_WORDS; word++) {
                chip.writeRegister(
                        Address.ALL_CHIPS,
                        Register.FOG_TABLE + word,
                        fogEntry(table, 2 * word + 1) << 16 | fogEntry(table, 2 * word));
            }
        }
    }

    /** Returns a density in the high byte, and the step to the next as 6.2 in the low byte. */
    private static int fogEntry(byte[] table, int index) {
        int next = table[Math.min(index + 1, 2 * Register.FOG_TABLE_WORDS - 1)];
        return (table[index] & 0xFF) << 8 | ((next - table[index]) << 2 & 0xFF);
    }
}
