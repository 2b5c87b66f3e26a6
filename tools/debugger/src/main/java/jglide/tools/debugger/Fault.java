package jglide.tools.debugger;

import static jglide.api.constants.Blend.GR_BLEND_DST_COLOR;
import static jglide.api.constants.Blend.GR_BLEND_ONE;
import static jglide.api.constants.Blend.GR_BLEND_ONE_MINUS_SRC_ALPHA;
import static jglide.api.constants.Blend.GR_BLEND_SRC_ALPHA;
import static jglide.api.constants.Blend.GR_BLEND_SRC_COLOR;
import static jglide.api.constants.Blend.GR_BLEND_ZERO;
import static jglide.api.constants.ChromakeyMode.GR_CHROMAKEY_DISABLE;
import static jglide.api.constants.ClampMode.GR_TEXTURECLAMP_CLAMP;
import static jglide.api.constants.ClampMode.GR_TEXTURECLAMP_WRAP;
import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_DECAL_TEXTURE;
import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_ITRGB;
import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB;
import static jglide.api.constants.Compare.GR_CMP_ALWAYS;
import static jglide.api.constants.CullMode.GR_CULL_DISABLE;
import static jglide.api.constants.DitherMode.GR_DITHER_2x2;
import static jglide.api.constants.DitherMode.GR_DITHER_4x4;
import static jglide.api.constants.DitherMode.GR_DITHER_DISABLE;
import static jglide.api.constants.FilterMode.GR_TEXTUREFILTER_BILINEAR;
import static jglide.api.constants.FilterMode.GR_TEXTUREFILTER_POINT_SAMPLED;
import static jglide.api.constants.FogMode.GR_FOG_DISABLE;
import static jglide.api.constants.MipMapMode.GR_MIPMAP_DISABLE;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import jglide.api.Glide;
import jglide.api.constants.Blend;
import jglide.api.constants.ClampMode;
import jglide.api.constants.FilterMode;
import jglide.api.constants.Tmu;
import jglide.traces.Call;
import jglide.traces.Invocation;
import org.jspecify.annotations.Nullable;

/**
 * A way in which an emulator or wrapper may get one stage of a draw wrong.
 *
 * @param stage the stage
 * @param change what it does instead, as words that follow "if the draw had"
 * @param setting what makes the card do so, or null to leave the draw out
 */
record Fault(String stage, String change, @Nullable Consumer<FramePlayer> setting) {
    private static final int MAX_TEXTURES = 64;

    /** Returns the faults that let a rejected fragment through. */
    static List<Fault> ofTests() {
        return List.of(
                of("Culling", "no culling", glide -> glide.grCullMode(GR_CULL_DISABLE)),
                of("Depth", "no depth test", glide -> glide.grDepthBufferFunction(GR_CMP_ALWAYS)),
                of("Chroma key", "no chroma key", glide -> glide.grChromakeyMode(GR_CHROMAKEY_DISABLE)),
                of("Alpha test", "no alpha test", glide -> glide.grAlphaTestFunction(GR_CMP_ALWAYS)));
    }

    /** Returns the faults that change a fragment's colour. Of two with the same effect, the likelier comes first. */
    static List<Fault> ofModes(int tmus) {
        List<Fault> faults = new ArrayList<>(List.of(
                new Fault("Drawing", "no effect", null),
                of("Fog", "no fog", glide -> glide.grFogMode(GR_FOG_DISABLE)),
                of("Dither", "no dither", glide -> glide.grDitherMode(GR_DITHER_DISABLE)),
                of("Dither", "2 × 2 dither", glide -> glide.grDitherMode(GR_DITHER_2x2)),
                of("Dither", "4 × 4 dither", glide -> glide.grDitherMode(GR_DITHER_4x4)),
                blend("no blending", GR_BLEND_ONE, GR_BLEND_ZERO),
                blend("the blend ONE/ONE", GR_BLEND_ONE, GR_BLEND_ONE),
                blend("the blend SRC_ALPHA/ONE", GR_BLEND_SRC_ALPHA, GR_BLEND_ONE),
                blend("the blend SRC_ALPHA/1−SRC_ALPHA", GR_BLEND_SRC_ALPHA, GR_BLEND_ONE_MINUS_SRC_ALPHA),
                blend("the blend DST_COLOR/ZERO", GR_BLEND_DST_COLOR, GR_BLEND_ZERO),
                blend("the blend DST_COLOR/SRC_COLOR", GR_BLEND_DST_COLOR, GR_BLEND_SRC_COLOR),
                of("Combine", "only the texture", glide -> glide.guColorCombineFunction(GR_COLORCOMBINE_DECAL_TEXTURE)),
                of("Combine", "only the iterated colour", glide -> glide.guColorCombineFunction(GR_COLORCOMBINE_ITRGB)),
                of(
                        "Combine",
                        "texture × iterated colour",
                        glide -> glide.guColorCombineFunction(GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB))));
        for (int number = 0; number < tmus; number++) {
            Tmu tmu = new Tmu(number);
            String stage = "TMU " + number;
            faults.addAll(List.of(
                    filter(tmu, "point sampling", GR_TEXTUREFILTER_POINT_SAMPLED),
                    filter(tmu, "bilinear filtering", GR_TEXTUREFILTER_BILINEAR),
                    clamp(tmu, "clamped coordinates", GR_TEXTURECLAMP_CLAMP),
                    clamp(tmu, "wrapped coordinates", GR_TEXTURECLAMP_WRAP),
                    of(stage, "no mipmapping", glide -> glide.grTexMipMapMode(tmu, GR_MIPMAP_DISABLE, false)),
                    of(stage, "a LOD bias of 1", glide -> glide.grTexLodBiasValue(tmu, 1)),
                    of(stage, "a LOD bias of −1", glide -> glide.grTexLodBiasValue(tmu, -1))));
        }
        return faults;
    }

    /** Returns the faults of drawing with another of the textures that a frame selects, the nearest to a call first. */
    static List<Fault> ofTextures(Frame frame, long call) {
        List<Fault> faults = new ArrayList<>();
        Set<Invocation> seen = new HashSet<>();
        for (int step = 1; step < 2 * frame.size() && faults.size() < MAX_TEXTURES; step++) {
            int index = frame.indexOf(call) + (step % 2 == 0 ? step / 2 : -(step + 1) / 2);
            Invocation made = index >= 0 && index < frame.size() && frame.kind(index) == CallKind.STATE
                    ? frame.invocation(index)
                    : null;
            if (made != null && made.call() == Call.grTexSource && seen.add(made)) {
                faults.add(new Fault(
                        "TMU " + made.word("tmu"),
                        "the texture that call " + (frame.firstCall + index) + " selects",
                        player -> player.execute(Edit.bufferOf(made), 0)));
            }
        }
        return faults;
    }

    private static Fault of(String stage, String change, Consumer<Glide> setting) {
        return new Fault(stage, change, player -> setting.accept(player.inspector.glide()));
    }

    private static Fault blend(String change, Blend source, Blend destination) {
        return of(
                "Blend", change, glide -> glide.grAlphaBlendFunction(source, destination, GR_BLEND_ONE, GR_BLEND_ZERO));
    }

    private static Fault filter(Tmu tmu, String change, FilterMode mode) {
        return of("TMU " + tmu.value(), change, glide -> glide.grTexFilterMode(tmu, mode, mode));
    }

    private static Fault clamp(Tmu tmu, String change, ClampMode mode) {
        return of("TMU " + tmu.value(), change, glide -> glide.grTexClampMode(tmu, mode, mode));
    }
}
