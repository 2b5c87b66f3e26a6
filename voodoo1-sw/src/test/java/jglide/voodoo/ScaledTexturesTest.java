package jglide.voodoo;

import static jglide.api.constants.FilterMode.GR_TEXTUREFILTER_BILINEAR;
import static jglide.api.constants.FilterMode.GR_TEXTUREFILTER_POINT_SAMPLED;
import static jglide.api.constants.LevelMask.GR_MIPMAPLEVELMASK_BOTH;
import static jglide.api.constants.Tmu.GR_TMU0;
import static jglide.voodoo.ScaledFrame.distinct;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import jglide.api.Glide;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.Aspect;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.FilterMode;
import jglide.api.constants.Lod;
import jglide.api.constants.MipMapMode;
import jglide.api.constants.TextureCombineFunction;
import jglide.api.constants.TextureFormat;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.ValueSource;

/** Which texels the scaled picture shows. */
@ParameterizedClass
@ValueSource(ints = {2, 3, 4})
class ScaledTexturesTest {
    private interface Texels {
        int at(int level, int s, int t);
    }

    private static final int RED = 0xF800, GREEN = 0x07E0, LEVELS = 5;

    @AutoClose
    private final GlideRig rig;

    private final Glide glide;
    private final int scale;

    ScaledTexturesTest(int scale) {
        this.scale = scale;
        rig = GlideRig.small(GlideRig.ONE_THREAD.withScale(scale));
        glide = rig.glide;
        glide.guColorCombineFunction(ColorCombineFunction.GR_COLORCOMBINE_DECAL_TEXTURE);
        glide.grTexCombineFunction(GR_TMU0, TextureCombineFunction.GR_TEXTURECOMBINE_DECAL);
    }

    private void load(Texels texels) {
        ByteBuffer data = ByteBuffer.allocate(4 * 256 * 256).order(ByteOrder.LITTLE_ENDIAN);
        for (int level = 0, side = 256; level < LEVELS; level++, side /= 2) {
            for (int i = 0; i < side * side; i++) {
                data.putShort((short) texels.at(level, i % side, i / side));
            }
        }
        TexInfo info = new TexInfo(
                Lod.GR_LOD_16, Lod.GR_LOD_256, Aspect.GR_ASPECT_1x1, TextureFormat.GR_TEXFMT_RGB_565, data.array());
        glide.grTexDownloadMipMap(GR_TMU0, 0, GR_MIPMAPLEVELMASK_BOTH, info);
        glide.grTexSource(GR_TMU0, 0, GR_MIPMAPLEVELMASK_BOTH, info);
    }

    /** Draws a square of the screen from a square of the texture. */
    private void sprite(float x, float y, float pixels, float firstTexel, float texels) {
        Vertex[] corners = new Vertex[4];
        for (int i = 0; i < 4; i++) {
            int across = i == 1 || i == 2 ? 1 : 0, down = i / 2;
            corners[i] = GlideRig.white(x + across * pixels, y + down * pixels);
            corners[i].sow0 = firstTexel + across * texels;
            corners[i].tow0 = firstTexel + down * texels;
        }
        glide.grDrawPolygonVertexList(4, corners);
    }

    @Test
    void theLevelIsChosenForTheScaledPicture() {
        load((level, _, _) -> 1 + level);
        glide.grTexMipMapMode(GR_TMU0, MipMapMode.GR_MIPMAP_NEAREST, false);
        glide.grTexLodBiasValue(GR_TMU0, 0);
        sprite(10, 10, 28, 0, 256);

        ScaledFrame frame = ScaledFrame.shown(rig);
        assertThat(distinct(frame.card)).containsExactly(0, 1 + 3);
        assertThat(distinct(frame.scaled)).containsExactly(0, 1 + (scale == 2 ? 2 : 1));
    }

    @Test
    void aShrunkenTextureShowsTexelsThatTheCardSkips() {
        load((_, s, _) -> 1 + s);
        sprite(10, 10, 32, 0, 32 * scale);

        ScaledFrame frame = ScaledFrame.shown(rig);
        assertThat(distinct(frame.card)).hasSize(1 + 32);
        assertThat(distinct(frame.scaled)).hasSize(1 + 32 * scale);
    }

    @Test
    void textDrawnTexelForPixelIsTheCardsOwn() {
        Random random = new Random(1);
        load((_, _, _) -> random.nextInt(1 << 16));
        sprite(10, 10, 16, 32, 16);
        sprite(30, 10, 16, 48, -16);
        glide.grTexFilterMode(GR_TMU0, GR_TEXTUREFILTER_BILINEAR, GR_TEXTUREFILTER_BILINEAR);
        sprite(50, 10, 16, 32, 16);

        ScaledFrame.shown(rig).assertBlocks();
    }

    @Test
    void aSpriteNeverShowsItsNeighboursWhereTheCardDoesNot() {
        load((_, s, t) -> s / 16 == 2 && t / 16 == 2 ? GREEN : RED);
        int row = 0;
        for (FilterMode filter : new FilterMode[] {GR_TEXTUREFILTER_POINT_SAMPLED, GR_TEXTUREFILTER_BILINEAR}) {
            glide.grTexFilterMode(GR_TMU0, filter, filter);
            int y = 5 + 60 * row++;
            sprite(5, y, 16, 32, 16);
            sprite(25.5f, y + 0.5f, 16, 32.5f, 16);
            sprite(45, y, 11, 32, 16);
            sprite(65, y, 50, 32.5f, 15);
            sprite(125, y, 16, 48, -16);
        }
        glide.grTexFilterMode(GR_TMU0, GR_TEXTUREFILTER_POINT_SAMPLED, GR_TEXTUREFILTER_POINT_SAMPLED);
        for (int sixteenths = -7; sixteenths <= 7; sixteenths++) {
            sprite(150 + 20 * sixteenths, 150, 16, 32 + sixteenths / 16f, 16);
        }

        ScaledFrame frame = ScaledFrame.shown(rig);
        assertThat(distinct(frame.card)).containsExactly(0, GREEN);
        assertThat(distinct(frame.scaled)).containsExactly(0, GREEN);
    }
}
