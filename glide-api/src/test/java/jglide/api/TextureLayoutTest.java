package jglide.api;

import static jglide.api.constants.Aspect.GR_ASPECT_1x1;
import static jglide.api.constants.Aspect.GR_ASPECT_1x4;
import static jglide.api.constants.Aspect.GR_ASPECT_8x1;
import static jglide.api.constants.LevelMask.GR_MIPMAPLEVELMASK_BOTH;
import static jglide.api.constants.LevelMask.GR_MIPMAPLEVELMASK_EVEN;
import static jglide.api.constants.LevelMask.GR_MIPMAPLEVELMASK_ODD;
import static jglide.api.constants.Lod.GR_LOD_1;
import static jglide.api.constants.Lod.GR_LOD_16;
import static jglide.api.constants.Lod.GR_LOD_256;
import static jglide.api.constants.Lod.GR_LOD_32;
import static jglide.api.constants.TextureFormat.GR_TEXFMT_P_8;
import static jglide.api.constants.TextureFormat.GR_TEXFMT_RGB_565;
import static org.assertj.core.api.Assertions.assertThat;

import jglide.api.constants.Aspect;
import jglide.api.constants.Lod;
import org.junit.jupiter.api.Test;

class TextureLayoutTest {
    @Test
    void theAspectShortensOneSideDownToOneTexel() {
        assertThat(TextureLayout.width(GR_LOD_32, GR_ASPECT_8x1)).isEqualTo(32);
        assertThat(TextureLayout.height(GR_LOD_32, GR_ASPECT_8x1)).isEqualTo(4);
        assertThat(TextureLayout.width(GR_LOD_32, GR_ASPECT_1x4)).isEqualTo(8);
        assertThat(TextureLayout.width(GR_LOD_1, GR_ASPECT_1x4)).isEqualTo(1);
    }

    @Test
    void dataHasNoPaddingButMemoryHas() {
        TexInfo thin = new TexInfo(GR_LOD_1, GR_LOD_16, GR_ASPECT_8x1, GR_TEXFMT_P_8);
        assertThat(TextureLayout.dataBytes(thin)).isEqualTo(32 + 8 + 4 + 2 + 1);
        assertThat(TextureLayout.memoryBytes(
                        GR_MIPMAPLEVELMASK_BOTH, GR_LOD_1, GR_LOD_16, GR_ASPECT_8x1, GR_TEXFMT_P_8))
                .isEqualTo(32 + 16 + 8 + 4 + 4);
    }

    @Test
    void aSplitTextureSkipsTheOtherLevels() {
        assertThat(TextureLayout.levelOffset(GR_MIPMAPLEVELMASK_EVEN, GR_LOD_32, GR_ASPECT_1x1, GR_TEXFMT_RGB_565))
                .isEqualTo(2 * (256 * 256 + 64 * 64));
        assertThat(TextureLayout.levelOffset(GR_MIPMAPLEVELMASK_ODD, GR_LOD_32, GR_ASPECT_1x1, GR_TEXFMT_RGB_565))
                .isEqualTo(2 * 128 * 128);
    }

    @Test
    void illegalConstantsGiveBoundedSizes() {
        TexInfo wild = new TexInfo(new Lod(Integer.MAX_VALUE), new Lod(-9), new Aspect(77), GR_TEXFMT_P_8);
        assertThat(TextureLayout.dataBytes(wild))
                .isEqualTo(TextureLayout.dataBytes(new TexInfo(GR_LOD_1, GR_LOD_256, GR_ASPECT_8x1, GR_TEXFMT_P_8)));
    }
}
