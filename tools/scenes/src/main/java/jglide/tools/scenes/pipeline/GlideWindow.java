package jglide.tools.scenes.pipeline;

import static jglide.api.constants.ClampMode.GR_TEXTURECLAMP_WRAP;
import static jglide.api.constants.FilterMode.GR_TEXTUREFILTER_BILINEAR;
import static jglide.api.constants.LevelMask.GR_MIPMAPLEVELMASK_BOTH;
import static jglide.api.constants.Tmu.GR_TMU0;

import java.util.Arrays;
import java.util.List;
import jglide.api.Glide;
import jglide.api.HardwareConfig;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.ChromakeyMode;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.Compare;
import jglide.api.constants.CullMode;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.DitherMode;
import jglide.api.constants.MipMapMode;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.api.constants.TextureCombineFunction;
import jglide.api.constants.TextureTable;
import org.jspecify.annotations.Nullable;

/** A scene's window and texture memory. It draws triangles, and selects a texture only once one needs it. */
public final class GlideWindow implements TriangleSink {
    /** The window's size in pixels. */
    public static final int WIDTH = 640, HEIGHT = 480;

    private static final int FARTHEST = 0xFFFF;

    private final Glide glide;
    private int freeAddress;
    private @Nullable LoadedTexture wanted, selected;
    private byte @Nullable [] palette;

    /**
     * Starts Glide and opens the window, with a W buffer and wrapped, bilinear textures.
     *
     * @throws IllegalArgumentException if Glide finds no board or cannot open the window
     */
    public GlideWindow(Glide glide, MipMapMode mipmaps) {
        this.glide = glide;
        glide.grGlideInit();
        if (!glide.grSstQueryHardware(new HardwareConfig()) || !openWindow(glide)) {
            glide.grGlideShutdown();
            throw new IllegalArgumentException("this Glide cannot open a window of " + WIDTH + " x " + HEIGHT);
        }
        glide.grGammaCorrectionValue(1);
        glide.grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_WBUFFER);
        glide.grDepthBufferFunction(Compare.GR_CMP_LESS);
        glide.grDepthMask(true);
        glide.grDitherMode(DitherMode.GR_DITHER_4x4);
        glide.grCullMode(CullMode.GR_CULL_DISABLE);
        glide.grChromakeyMode(ChromakeyMode.GR_CHROMAKEY_DISABLE);
        glide.guTexCombineFunction(GR_TMU0, TextureCombineFunction.GR_TEXTURECOMBINE_DECAL);
        glide.grTexFilterMode(GR_TMU0, GR_TEXTUREFILTER_BILINEAR, GR_TEXTUREFILTER_BILINEAR);
        glide.grTexClampMode(GR_TMU0, GR_TEXTURECLAMP_WRAP, GR_TEXTURECLAMP_WRAP);
        glide.grTexMipMapMode(GR_TMU0, mipmaps, false);
        freeAddress = glide.grTexMinAddress(GR_TMU0);
    }

    private static boolean openWindow(Glide glide) {
        glide.grSstSelect(0);
        return glide.grSstWinOpen(
                0,
                Resolution.GR_RESOLUTION_640x480,
                Refresh.GR_REFRESH_60Hz,
                ColorFormat.GR_COLORFORMAT_ARGB,
                Origin.GR_ORIGIN_UPPER_LEFT,
                2,
                1);
    }

    /** Loads square images of {@code 0xRRGGBB} with one palette, or as RGB 565 if they have over 256 colours. */
    public List<LoadedTexture> loadPaletted(List<int[]> images) {
        TextureEncoder texels = new TextureEncoder(images);
        byte[] shared = texels.fitPalette() ? texels.palette() : null;
        return images.stream()
                .map(image ->
                        load(shared == null ? TextureEncoder.rgb565(image, false) : texels.paletted(image), shared))
                .toList();
    }

    /** Loads a square image of {@code 0xRRGGBB} as RGB 565, with all its smaller levels. */
    public LoadedTexture loadMipmapped(int[] image) {
        return load(TextureEncoder.rgb565(image, true), null);
    }

    /** Starts a frame: fills the window with a colour, and the W buffer with the greatest depth. */
    public void clear(int rgb) {
        glide.grBufferClear(rgb, 0, FARTHEST);
    }

    /** Chooses the texture of the triangles that follow. */
    public void use(LoadedTexture texture) {
        wanted = texture;
    }

    @Override
    public void triangle(Vertex a, Vertex b, Vertex c) {
        if (wanted != selected && wanted != null) {
            select(wanted);
        }
        glide.grDrawTriangle(a, b, c);
    }

    private void select(LoadedTexture texture) {
        if (texture.palette != null && !Arrays.equals(texture.palette, palette)) {
            glide.grTexDownloadTable(GR_TMU0, TextureTable.GR_TEXTABLE_PALETTE, texture.palette);
            palette = texture.palette;
        }
        glide.grTexSource(GR_TMU0, texture.address, GR_MIPMAPLEVELMASK_BOTH, texture.info);
        selected = texture;
    }

    private LoadedTexture load(TexInfo info, byte @Nullable [] colors) {
        TexInfo shape = new TexInfo(info.smallLod(), info.largeLod(), info.aspect(), info.format());
        LoadedTexture texture = new LoadedTexture(freeAddress, shape, colors);
        glide.grTexDownloadMipMap(GR_TMU0, freeAddress, GR_MIPMAPLEVELMASK_BOTH, info);
        freeAddress += glide.grTexTextureMemRequired(GR_MIPMAPLEVELMASK_BOTH, shape);
        return texture;
    }
}
