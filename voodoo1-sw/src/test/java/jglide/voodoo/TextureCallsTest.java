package jglide.voodoo;

import static jglide.api.constants.Aspect.GR_ASPECT_1x1;
import static jglide.api.constants.ClampMode.GR_TEXTURECLAMP_WRAP;
import static jglide.api.constants.FilterMode.GR_TEXTUREFILTER_POINT_SAMPLED;
import static jglide.api.constants.LevelMask.GR_MIPMAPLEVELMASK_BOTH;
import static jglide.api.constants.Lod.GR_LOD_2;
import static jglide.api.constants.Lod.GR_LOD_256;
import static jglide.api.constants.Lod.GR_LOD_4;
import static jglide.api.constants.TextureFormat.GR_TEXFMT_ARGB_4444;
import static jglide.api.constants.TextureFormat.GR_TEXFMT_RGB_565;
import static jglide.api.constants.Tmu.GR_TMU0;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import jglide.api.Board;
import jglide.api.Glide;
import jglide.api.TextureFile;
import jglide.api.constants.Aspect;
import jglide.api.constants.ClampMode;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.FilterMode;
import jglide.api.constants.Lod;
import jglide.api.constants.MipMapMode;
import jglide.api.constants.TextureCombineFunction;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.TextureTable;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class TextureCallsTest {
    @AutoClose
    private final GlideRig rig = GlideRig.small(GlideRig.ONE_THREAD.withBoard(new Board(2, 1, 4)));

    private final Glide glide = rig.glide;

    @BeforeEach
    void showTheTexture() {
        glide.guColorCombineFunction(ColorCombineFunction.GR_COLORCOMBINE_DECAL_TEXTURE);
        glide.guTexCombineFunction(GR_TMU0, TextureCombineFunction.GR_TEXTURECOMBINE_DECAL);
    }

    private int allocate(Lod smallLod, Lod largeLod) {
        return glide.guTexAllocateMemory(
                GR_TMU0,
                GR_MIPMAPLEVELMASK_BOTH,
                0,
                0,
                GR_TEXFMT_RGB_565,
                MipMapMode.GR_MIPMAP_DISABLE,
                smallLod,
                largeLod,
                GR_ASPECT_1x1,
                GR_TEXTURECLAMP_WRAP,
                GR_TEXTURECLAMP_WRAP,
                GR_TEXTUREFILTER_POINT_SAMPLED,
                GR_TEXTUREFILTER_POINT_SAMPLED,
                0,
                false);
    }

    private boolean change(int id, TextureFormat format, Lod largeLod) {
        ClampMode clamp = new ClampMode(-1);
        FilterMode filter = new FilterMode(-1);
        return glide.guTexChangeAttributes(
                id,
                -1,
                -1,
                format,
                new MipMapMode(-1),
                new Lod(-1),
                largeLod,
                new Aspect(-1),
                clamp,
                clamp,
                filter,
                filter);
    }

    private static byte[] texels(int count, int value) {
        ByteBuffer data = ByteBuffer.allocate(2 * count).order(ByteOrder.LITTLE_ENDIAN);
        while (data.hasRemaining()) {
            data.putShort((short) value);
        }
        return data.array();
    }

    private int drawn() {
        rig.square();
        return rig.shown(5, 5);
    }

    private int drawn(int id) {
        glide.guTexSource(id);
        return drawn();
    }

    @Test
    void managedLevelsLoadOneByOneAndAttributesChangeInPlace() {
        int id = allocate(GR_LOD_2, GR_LOD_4);
        glide.guTexDownloadMipMapLevel(id, GR_LOD_2, texels(4, 0x0F00));
        glide.guTexDownloadMipMapLevel(id, GR_LOD_4, texels(16, 0x001F));
        assertThat(drawn(id)).isEqualTo(0x001F);

        assertThat(change(id, new TextureFormat(-1), GR_LOD_2)).isTrue();
        assertThat(drawn(id)).isEqualTo(0x0F00);
        assertThat(change(id, GR_TEXFMT_ARGB_4444, new Lod(-1))).isTrue();
        assertThat(drawn(id)).isEqualTo(0xF800);

        assertThat(change(-1, GR_TEXFMT_ARGB_4444, GR_LOD_2)).isFalse();
        assertThat(rig.errors).isEmpty();
    }

    @Test
    void thePresetOneGivesWhiteWhateverTheTexture() {
        assertThat(drawn()).isZero();
        glide.guTexCombineFunction(GR_TMU0, TextureCombineFunction.GR_TEXTURECOMBINE_ONE);
        assertThat(drawn()).isEqualTo(0xFFFF);
    }

    @Test
    void noManagedTextureStraddlesTwoMegabytesOrOutlivesAReset() {
        allocate(GR_LOD_2, GR_LOD_2);
        int large = 0;
        while (allocate(GR_LOD_256, GR_LOD_256) != -1) {
            large++;
        }
        assertThat(large).isEqualTo(15 + 16);
        assertThat(glide.guTexMemQueryAvail(GR_TMU0)).isZero();

        glide.guTexSource(3);
        glide.guTexMemReset();
        glide.guTexSource(3);
        assertThat(glide.guTexGetCurrentMipMap(GR_TMU0)).isEqualTo(-1);
        assertThat(glide.guTexMemQueryAvail(GR_TMU0)).isEqualTo(4 << 20);
        assertThat(rig.errors).containsExactly("guTexSource: no texture has the id 3");
    }

    @Test
    void aShortDownloadLoadsNothing() {
        int id = allocate(GR_LOD_2, GR_LOD_4);
        glide.guTexDownloadMipMap(id, texels(19, 0xFFFF), null);

        assertThat(drawn(id)).isZero();
        assertThat(rig.errors).containsExactly("guTexDownloadMipMap: data has 38 bytes but needs 40");
    }

    @Test
    void aTextureFileIsDrawnWithItsPalette() throws IOException {
        byte[] header = "3df v1.1\np8\nlod range: 2 2\naspect ratio: 1 1\n".getBytes(StandardCharsets.US_ASCII);
        ByteBuffer file = ByteBuffer.allocate(header.length + 1024 + 4).put(header);
        file.putInt(header.length + 4 * 7, 0xFF0000).putInt(header.length + 1024, 0x07070707);
        TextureFile texture = TextureFile.read(new ByteArrayInputStream(file.array()), "red.3df");

        glide.grTexDownloadTable(GR_TMU0, TextureTable.GR_TEXTABLE_PALETTE, texture.table());
        glide.grTexDownloadMipMap(GR_TMU0, 0, GR_MIPMAPLEVELMASK_BOTH, texture.info());
        glide.grTexSource(GR_TMU0, 0, GR_MIPMAPLEVELMASK_BOTH, texture.info());
        assertThat(drawn()).isEqualTo(0xF800);
    }
}
