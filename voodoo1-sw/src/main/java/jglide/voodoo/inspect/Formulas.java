package jglide.voodoo.inspect;

import java.util.ArrayList;
import java.util.List;
import jglide.api.register.AlphaMode;
import jglide.api.register.CombineUnit;
import jglide.api.register.FbzColorPath;
import jglide.api.register.FogModeBits;
import jglide.api.register.Register;
import jglide.api.register.TextureMode;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.inspect.CardState.Setting;

/** Writes the pipeline's units as equations, without the terms that their registers make zero or one. */
final class Formulas {
    private static final String ZERO = "0", ONE = "1";
    private static final List<String> COMPARISONS = List.of("never", "<", "=", "≤", ">", "≠", "≥", "always");

    private Formulas() {}

    static String comparison(int function) {
        return COMPARISONS.get(function);
    }

    static List<Setting> of(ChipView view) {
        List<Setting> equations = new ArrayList<>();
        int path = view.register(Register.FBZ_COLOR_PATH);
        for (int tmu = view.tmus() - 1; tmu >= 0 && FbzColorPath.TEXTURE_ENABLE.isSet(path); tmu--) {
            int mode = view.register(tmu, Register.TEXTURE_MODE);
            boolean last = tmu == view.tmus() - 1;
            String name = tmu == 0 ? "texture" : "tmu1", alpha = last ? ZERO : "tmu1.a", texel = "texel" + tmu;
            equations.add(new Setting(
                    name + ".rgb",
                    combine(
                            TextureMode.COLOR_COMBINE.get(mode),
                            last ? ZERO : "tmu1.rgb",
                            alpha,
                            texel + ".rgb",
                            texel + ".a",
                            "detail",
                            "fraction(LOD)")));
            equations.add(new Setting(
                    name + ".a",
                    combine(
                            TextureMode.ALPHA_COMBINE.get(mode),
                            alpha,
                            alpha,
                            texel + ".a",
                            texel + ".a",
                            "detail",
                            "fraction(LOD)")));
        }
        String other = pick(FbzColorPath.RGB_SELECT.get(path), "iterated.rgb", "texture.rgb", "color1.rgb");
        String otherAlpha = pick(FbzColorPath.ALPHA_SELECT.get(path), "iterated.a", "texture.a", "color1.a");
        String local = FbzColorPath.LOCAL_SELECT_OVERRIDE.isSet(path)
                ? "(texture.a ≥ ½ ? color0.rgb : iterated.rgb)"
                : pick(FbzColorPath.LOCAL_SELECT.get(path), "iterated.rgb", "color0.rgb");
        String localAlpha =
                pick(FbzColorPath.ALPHA_LOCAL_SELECT.get(path), "iterated.a", "color0.a", "iterated.z", "iterated.w");
        equations.add(new Setting(
                "combined.rgb",
                combine(
                        FbzColorPath.COLOR_COMBINE.get(path),
                        other,
                        otherAlpha,
                        local,
                        localAlpha,
                        "texture.a",
                        "texture.rgb")));
        equations.add(new Setting(
                "combined.a",
                combine(
                        FbzColorPath.ALPHA_COMBINE.get(path),
                        otherAlpha,
                        otherAlpha,
                        localAlpha,
                        localAlpha,
                        "texture.a",
                        ZERO)));
        int fogMode = view.register(Register.FOG_MODE), alphaMode = view.register(Register.ALPHA_MODE);
        String source = FogModeBits.ENABLE.isSet(fogMode) ? "fogged.rgb" : "combined.rgb";
        if (FogModeBits.ENABLE.isSet(fogMode)) {
            equations.add(new Setting(source, fog(fogMode)));
        }
        equations.add(
                new Setting("pixel.rgb", AlphaMode.BLEND_ENABLE.isSet(alphaMode) ? blend(alphaMode, source) : source));
        return List.copyOf(equations);
    }

    private static String combine(
            int unit, String other, String otherAlpha, String local, String localAlpha, String fourth, String fifth) {
        String factor = pick(CombineUnit.FACTOR_SELECT.get(unit), ZERO, local, otherAlpha, localAlpha, fourth, fifth);
        String scaled = times(
                minus(
                        CombineUnit.ZERO_OTHER.isSet(unit) ? ZERO : other,
                        CombineUnit.SUBTRACT_LOCAL.isSet(unit) ? local : ZERO),
                CombineUnit.REVERSE_BLEND.isSet(unit) ? factor : minus(ONE, factor));
        boolean addsLocal = CombineUnit.ADD_LOCAL.isSet(unit), addsAlpha = CombineUnit.ADD_LOCAL_ALPHA.isSet(unit);
        // A colour unit that is told to add both adds neither.
        String sum = plus(
                scaled,
                addsLocal && (!addsAlpha || local.equals(localAlpha))
                        ? local
                        : addsAlpha && !addsLocal ? localAlpha : ZERO);
        return CombineUnit.INVERT_OUTPUT.isSet(unit) ? "1 − " + (sum.contains(" ") ? "(" + sum + ")" : sum) : sum;
    }

    private static String fog(int mode) {
        String color = FogModeBits.MULTIPLY.isSet(mode) ? ZERO : "combined.rgb";
        if (FogModeBits.CONSTANT.isSet(mode)) {
            return plus("fogColor", color);
        }
        String density = pick(
                2 * FogModeBits.FROM_Z.get(mode) + FogModeBits.FROM_ALPHA.get(mode),
                "fogTable(w)",
                "iterated.a",
                "iterated.z",
                "iterated.w");
        return plus(times(minus(FogModeBits.ADD.isSet(mode) ? ZERO : "fogColor", color), density), color);
    }

    private static String blend(int mode, String source) {
        return plus(
                times(
                        source,
                        factor(AlphaMode.SOURCE_RGB_FACTOR.get(mode), "stored.rgb", "min(combined.a, 1 − stored.a)")),
                times("stored.rgb", factor(AlphaMode.DESTINATION_RGB_FACTOR.get(mode), source, "combined.rgb")));
    }

    private static String factor(int factor, String oppositeColor, String special) {
        String plain = pick(factor % 4, ZERO, "combined.a", oppositeColor, "stored.a");
        return factor == 15 ? special : pick(factor / 4, plain, minus(ONE, plain));
    }

    /** A reserved choice is zero. */
    private static String pick(int choice, String... terms) {
        return choice < terms.length ? terms[choice] : ZERO;
    }

    private static String plus(String a, String b) {
        return a.equals(ZERO) ? b : b.equals(ZERO) ? a : a + " + " + b;
    }

    private static String minus(String a, String b) {
        return b.equals(ZERO) ? a : a.equals(ZERO) ? "−" + b : "(" + a + " − " + b + ")";
    }

    private static String times(String a, String b) {
        return a.equals(ZERO) || b.equals(ZERO) ? ZERO : b.equals(ONE) ? a : a + " × " + b;
    }
}
