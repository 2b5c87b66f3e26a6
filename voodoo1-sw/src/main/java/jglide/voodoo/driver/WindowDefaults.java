package jglide.voodoo.driver;

import jglide.api.Glide;
import jglide.api.constants.ClampMode;
import jglide.api.constants.CombineFactor;
import jglide.api.constants.CombineFunction;
import jglide.api.constants.CombineLocal;
import jglide.api.constants.CombineOther;
import jglide.api.constants.Compare;
import jglide.api.constants.CullMode;
import jglide.api.constants.DitherMode;
import jglide.api.constants.Hint;
import jglide.api.constants.MipMapMode;
import jglide.api.constants.TextureCombineFunction;
import jglide.api.constants.Tmu;

/** The state in which a window opens, where it is not that of zeroed registers. */
final class WindowDefaults {
    private WindowDefaults() {}

    static void apply(Glide glide, int tmus) {
        glide.grClipWindow(0, 0, glide.grSstScreenWidth(), glide.grSstScreenHeight());
        glide.grColorMask(true, false);
        glide.grCullMode(CullMode.GR_CULL_DISABLE);
        glide.grDisableAllEffects();
        glide.grDepthBufferFunction(Compare.GR_CMP_LESS);
        glide.grDitherMode(DitherMode.GR_DITHER_4x4);
        glide.grGammaCorrectionValue(1.7f);

        CombineFunction other = CombineFunction.GR_COMBINE_FUNCTION_SCALE_OTHER;
        CombineFactor one = CombineFactor.GR_COMBINE_FACTOR_ONE;
        glide.grColorCombine(
                other, one, CombineLocal.GR_COMBINE_LOCAL_ITERATED, CombineOther.GR_COMBINE_OTHER_ITERATED, false);
        glide.grAlphaCombine(
                other, one, CombineLocal.GR_COMBINE_LOCAL_NONE, CombineOther.GR_COMBINE_OTHER_CONSTANT, false);
        glide.grConstantColorValue(0xFFFFFFFF);

        glide.grLfbConstantAlpha(0xFF);
        glide.grLfbConstantDepth(0);

        glide.grHints(Hint.GR_HINT_ALLOW_MIPMAP_DITHER, 0);
        glide.guTexMemReset();
        for (int unit = 0; unit < tmus; unit++) {
            Tmu tmu = new Tmu(unit);
            glide.grTexClampMode(tmu, ClampMode.GR_TEXTURECLAMP_CLAMP, ClampMode.GR_TEXTURECLAMP_CLAMP);
            glide.grTexMipMapMode(tmu, MipMapMode.GR_MIPMAP_DISABLE, false);
            glide.grTexDetailControl(tmu, 0, 1, 1);
            glide.grTexCombineFunction(tmu, TextureCombineFunction.GR_TEXTURECOMBINE_ZERO);
        }
    }
}
