package jglide.voodoo.inspect;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jglide.api.constants.Aspect;
import jglide.api.constants.Blend;
import jglide.api.constants.Buffer;
import jglide.api.constants.ChromakeyMode;
import jglide.api.constants.ClampMode;
import jglide.api.constants.CombineFactor;
import jglide.api.constants.CombineFunction;
import jglide.api.constants.CombineLocal;
import jglide.api.constants.CombineOther;
import jglide.api.constants.Compare;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.DitherMode;
import jglide.api.constants.FilterMode;
import jglide.api.constants.Hint;
import jglide.api.constants.Lod;
import jglide.api.constants.MipMapMode;
import jglide.api.constants.Origin;
import jglide.api.register.AlphaMode;
import jglide.api.register.ClipRange;
import jglide.api.register.CombineUnit;
import jglide.api.register.FbzColorPath;
import jglide.api.register.FbzMode;
import jglide.api.register.FogModeBits;
import jglide.api.register.Register;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.api.register.ZaColor;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.driver.Driver;
import jglide.voodoo.inspect.CardState.Setting;
import jglide.voodoo.raster.primitive.MipChain;

/** Reads the registers back as Glide calls, so that presets, saved states and register traces all read alike. */
final class GlideTerms {
    /** By a combine unit's bits for zero other, subtract local, add local and add its alpha: Glide's function. */
    private static final Map<Integer, Integer> FUNCTIONS = Map.ofEntries(
            Map.entry(0b1000, 0),
            Map.entry(0b1010, 1),
            Map.entry(0b1001, 2),
            Map.entry(0b0000, 3),
            Map.entry(0b0010, 4),
            Map.entry(0b0001, 5),
            Map.entry(0b0100, 6),
            Map.entry(0b0110, 7),
            Map.entry(0b0101, 8),
            Map.entry(0b1110, 9),
            Map.entry(0b1101, 16));

    private final List<Setting> settings = new ArrayList<>();
    private final ChipView view;
    private final Driver driver;

    private GlideTerms(ChipView view, Driver driver) {
        this.driver = driver;
        this.view = view;
    }

    static List<Setting> of(ChipView view, Driver driver, List<TextureUnitView> tmus) {
        GlideTerms terms = new GlideTerms(view, driver);
        terms.shading();
        terms.buffers();
        if (driver.hasWindow()) {
            terms.add("grCullMode", driver.cullMode());
            terms.add("grHints", Hint.GR_HINT_STWHINT, Numbers.hex(driver.vertexHints(), 8));
        }
        for (int tmu = 0; tmu < tmus.size(); tmu++) {
            terms.texturing(tmu, tmus.get(tmu));
        }
        return List.copyOf(terms.settings);
    }

    static List<Integer> fogTable(ChipView view) {
        return IntStream.range(0, 2 * Register.FOG_TABLE_WORDS)
                .mapToObj(i -> view.register(Register.FOG_TABLE + i / 2) >> 16 * (i % 2) + 8 & 255)
                .toList();
    }

    private void shading() {
        int path = view.register(Register.FBZ_COLOR_PATH),
                alpha = view.register(Register.ALPHA_MODE),
                fog = view.register(Register.FOG_MODE);
        int colorUnit = FbzColorPath.COLOR_COMBINE.get(path), alphaUnit = FbzColorPath.ALPHA_COMBINE.get(path);
        add(
                "grColorCombine",
                combine(colorUnit),
                new CombineLocal(FbzColorPath.LOCAL_SELECT.get(path)),
                new CombineOther(FbzColorPath.RGB_SELECT.get(path)),
                CombineUnit.INVERT_OUTPUT.isSet(colorUnit));
        add(
                "grAlphaCombine",
                combine(alphaUnit),
                new CombineLocal(FbzColorPath.ALPHA_LOCAL_SELECT.get(path)),
                new CombineOther(FbzColorPath.ALPHA_SELECT.get(path)),
                CombineUnit.INVERT_OUTPUT.isSet(alphaUnit));
        add("grAlphaControlsITRGBLighting", FbzColorPath.LOCAL_SELECT_OVERRIDE.isSet(path));
        add("grConstantColorValue", color(Register.COLOR1));
        add(
                "grAlphaBlendFunction",
                new Blend(AlphaMode.SOURCE_RGB_FACTOR.get(alpha)).sourceName(),
                new Blend(AlphaMode.DESTINATION_RGB_FACTOR.get(alpha)).destinationName(),
                new Blend(AlphaMode.SOURCE_ALPHA_FACTOR.get(alpha)).sourceName(),
                new Blend(AlphaMode.DESTINATION_ALPHA_FACTOR.get(alpha)).destinationName());
        add(
                "grAlphaTestFunction",
                AlphaMode.TEST_ENABLE.isSet(alpha)
                        ? new Compare(AlphaMode.TEST_FUNCTION.get(alpha))
                        : Compare.GR_CMP_ALWAYS);
        add("grAlphaTestReferenceValue", AlphaMode.REFERENCE.get(alpha));
        String source = FogModeBits.FROM_Z.isSet(fog)
                ? "GR_FOG_WITH_ITERATED_Z"
                : FogModeBits.FROM_ALPHA.isSet(fog) ? "GR_FOG_WITH_ITERATED_ALPHA" : "GR_FOG_WITH_TABLE";
        add(
                "grFogMode",
                !FogModeBits.ENABLE.isSet(fog)
                        ? "GR_FOG_DISABLE"
                        : source
                                + (FogModeBits.ADD.isSet(fog) ? " | GR_FOG_ADD2" : "")
                                + (FogModeBits.MULTIPLY.isSet(fog) ? " | GR_FOG_MULT2" : ""));
        add("grFogColorValue", color(Register.FOG_COLOR));
        List<Integer> densities = fogTable(view);
        add(
                "grFogTable",
                "from " + densities.getFirst() + " to " + densities.getLast(),
                checksum(densities.hashCode()));
    }

    private void buffers() {
        int mode = view.register(Register.FBZ_MODE),
                columns = view.register(Register.CLIP_LEFT_RIGHT),
                rows = view.register(Register.CLIP_LOW_Y_HIGH_Y);
        boolean writesAux = FbzMode.AUX_WRITE.isSet(mode), holdsAlpha = FbzMode.ALPHA_PLANES.isSet(mode);
        add("grChromakeyMode", new ChromakeyMode(FbzMode.CHROMA_KEY_ENABLE.get(mode)));
        add("grChromakeyValue", color(Register.CHROMA_KEY));
        add(
                "grDepthBufferMode",
                new DepthBufferMode(FbzMode.DEPTH_ENABLE.get(mode)
                        * (1 + FbzMode.W_BUFFER.get(mode) + 2 * FbzMode.COMPARE_TO_BIAS.get(mode))));
        add("grDepthBufferFunction", new Compare(FbzMode.DEPTH_FUNCTION.get(mode)));
        add("grDepthMask", writesAux && !holdsAlpha);
        add("grDepthBiasLevel", ZaColor.DEPTH.getSigned(view.register(Register.ZA_COLOR)));
        add("grColorMask", FbzMode.RGB_WRITE.isSet(mode), writesAux && holdsAlpha);
        add("grDitherMode", new DitherMode(FbzMode.DITHER_ENABLE.get(mode) * (2 - FbzMode.DITHER_2X2.get(mode))));
        add("grRenderBuffer", new Buffer(FbzMode.DRAW_BUFFER.get(mode)));
        add("grSstOrigin", new Origin(FbzMode.Y_ORIGIN_BOTTOM.get(mode)));
        add(
                "grClipWindow",
                ClipRange.START.get(columns),
                ClipRange.START.get(rows),
                ClipRange.END.get(columns),
                ClipRange.END.get(rows));
    }

    private void texturing(int tmu, TextureUnitView contents) {
        int mode = view.register(tmu, Register.TEXTURE_MODE), lod = view.register(tmu, Register.TEXTURE_LOD);
        int colorUnit = TextureMode.COLOR_COMBINE.get(mode), alphaUnit = TextureMode.ALPHA_COMBINE.get(mode);
        String unit = " (TMU " + tmu + ")";
        MipMap texture = contents.selected();
        if (texture == null) {
            add("grTexSource" + unit, "none");
        } else {
            int flatness = TextureLod.ASPECT.get(lod) * (TextureLod.S_IS_WIDER.isSet(lod) ? 1 : -1);
            add(
                    "grTexSource" + unit,
                    Numbers.hex(texture.levels().getFirst().address(), 24),
                    new Lod(texture.levels().getLast().level()),
                    new Lod(texture.levels().getFirst().level()),
                    new Aspect(Aspect.GR_ASPECT_1x1.value() - flatness),
                    texture.format());
            int[] table = contents.colorTable(texture);
            if (table.length > 0) {
                add("grTexDownloadTable" + unit, checksum(Arrays.hashCode(table)));
            }
        }
        add(
                "grTexCombine" + unit,
                combine(colorUnit),
                combine(alphaUnit),
                CombineUnit.INVERT_OUTPUT.isSet(colorUnit),
                CombineUnit.INVERT_OUTPUT.isSet(alphaUnit));
        add(
                "grTexFilterMode" + unit,
                new FilterMode(TextureMode.MIN_BILINEAR.get(mode)),
                new FilterMode(TextureMode.MAG_BILINEAR.get(mode)));
        add(
                "grTexClampMode" + unit,
                new ClampMode(TextureMode.CLAMP_S.get(mode)),
                new ClampMode(TextureMode.CLAMP_T.get(mode)));
        add("grTexMipMapMode" + unit, mipMapMode(tmu, mode, lod), TextureMode.TRILINEAR.isSet(mode));
        add("grTexLodBiasValue" + unit, Numbers.decimal(TextureLod.BIAS.getSigned(lod), 2));
    }

    /** With one level, the registers are the same whether or not mipmapping is on, and only the driver knows. */
    private String mipMapMode(int tmu, int mode, int lod) {
        if (!driver.hasWindow() && MipChain.lodMin(lod) >= MipChain.lodMax(lod)) {
            return "(one level)";
        }
        boolean isOn = !driver.hasWindow() || driver.isMipmapped(tmu);
        return new MipMapMode(isOn ? 1 + TextureMode.LOD_DITHER.get(mode) : 0).toString();
    }

    private static String combine(int unit) {
        int bits = CombineUnit.ZERO_OTHER.get(unit) << 3
                | CombineUnit.SUBTRACT_LOCAL.get(unit) << 2
                | CombineUnit.ADD_LOCAL.get(unit) << 1
                | CombineUnit.ADD_LOCAL_ALPHA.get(unit);
        Integer function = FUNCTIONS.get(bits);
        return (function == null ? "(no Glide function)" : new CombineFunction(function).toString()) + ", "
                + new CombineFactor(
                        CombineUnit.FACTOR_SELECT.get(unit) + (CombineUnit.REVERSE_BLEND.isSet(unit) ? 0 : 8));
    }

    /** Stands for a table that is too long to list, so that a new one shows as a change. */
    private static String checksum(int hash) {
        return "checksum " + Numbers.hex(hash, 32);
    }

    private String color(int register) {
        return Numbers.hex(view.register(register), 32);
    }

    private void add(String call, Object... arguments) {
        settings.add(new Setting(call, Stream.of(arguments).map(String::valueOf).collect(Collectors.joining(", "))));
    }
}
