package jglide.traces.validate;

import static jglide.api.constants.Aspect.GR_ASPECT_2x1;
import static jglide.api.constants.Buffer.GR_BUFFER_BACKBUFFER;
import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_DECAL_TEXTURE;
import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_ITRGB;
import static jglide.api.constants.LevelMask.GR_MIPMAPLEVELMASK_BOTH;
import static jglide.api.constants.LockType.GR_LFB_READ_ONLY;
import static jglide.api.constants.LockType.GR_LFB_WRITE_ONLY;
import static jglide.api.constants.Lod.GR_LOD_16;
import static jglide.api.constants.Lod.GR_LOD_32;
import static jglide.api.constants.Origin.GR_ORIGIN_UPPER_LEFT;
import static jglide.api.constants.TextureFormat.GR_TEXFMT_RGB_565;
import static jglide.api.constants.Tmu.GR_TMU0;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.LfbInfo;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.CullMode;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.Lod;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.traces.TraceFixtures;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ValidatingGlideTest {
    /** 32 x 16 and 16 x 8 texels of two bytes: 1,280 bytes. */
    private static final TexInfo TEXTURE = new TexInfo(GR_LOD_16, GR_LOD_32, GR_ASPECT_2x1, GR_TEXFMT_RGB_565);

    private final List<String> findings = new ArrayList<>();
    private final ValidatingGlide glide =
            new ValidatingGlide(TraceFixtures.idleGlide(), Board.STANDARD, finding -> findings.add(finding.describe()));
    private final Vertex vertex = new Vertex();

    @BeforeEach
    void openWindowAsCall0() {
        glide.grErrorSetCallback((_, _) -> {});
        glide.grSstWinOpen(
                0,
                Resolution.GR_RESOLUTION_640x480,
                Refresh.GR_REFRESH_60Hz,
                ColorFormat.GR_COLORFORMAT_ARGB,
                GR_ORIGIN_UPPER_LEFT,
                2,
                1);
    }

    @Test
    void aCallThatTheBackendRefusesIsAFinding() {
        List<String> complaints = new ArrayList<>();
        try (Device device = Device.open(DeviceOptions.defaults().withThreads(1))) {
            Glide validated =
                    new ValidatingGlide(device.glide(), Board.STANDARD, finding -> findings.add(finding.describe()));
            validated.grErrorSetCallback((message, _) -> complaints.add(message));
            validated.grGlideInit();
            validated.grBufferSwap(0);
            validated.grSstWinOpen(
                    0,
                    Resolution.GR_RESOLUTION_320x200,
                    Refresh.GR_REFRESH_60Hz,
                    ColorFormat.GR_COLORFORMAT_ARGB,
                    GR_ORIGIN_UPPER_LEFT,
                    2,
                    1);
            validated.grCullMode(new CullMode(77));
        }

        assertThat(complaints).hasSize(2);
        assertThat(findings)
                .containsExactly(
                        "call 1 (grBufferSwap): no window is open; grSstWinOpen must come first",
                        "call 3 (grCullMode): 77 is not a legal CullMode");
    }

    @Test
    void eachKindIsReportedOnce() {
        glide.grSstWinClose();
        draw();
        glide.grBufferSwap(0);

        assertThat(findings)
                .containsExactly("call 2 (grDrawTriangle): no window is open; grSstWinOpen must come first");
    }

    @Test
    void cornersMustBeSnappedAndAllVerticesFinite() {
        vertex.x = 786432 + 1 / 16f;
        vertex.oow1 = Float.NaN;
        draw();
        vertex.y = 0.1f;
        glide.grDrawPoint(vertex);
        glide.grDrawPolygon(9, new int[] {-1, 5, 0}, new Vertex[] {vertex});
        vertex.oow = Float.POSITIVE_INFINITY;
        glide.grDrawLine(vertex, vertex);

        assertThat(findings)
                .containsExactly(
                        "call 3 (grDrawPolygon): the vertex (786432.06, 0.1) is not snapped to 1/16 of a pixel",
                        "call 4 (grDrawLine): a vertex is not finite: oow is Infinity");
    }

    @Test
    void aTextureMayBeSelectedBeforeItsDownload() {
        glide.grTexSource(GR_TMU0, 64, GR_MIPMAPLEVELMASK_BOTH, TEXTURE);
        draw();
        glide.guColorCombineFunction(GR_COLORCOMBINE_DECAL_TEXTURE);
        downloadLevel(GR_LOD_32);
        downloadLevel(GR_LOD_16);
        draw();

        assertThat(findings).isEmpty();
    }

    @Test
    void aMissingLevelIsFoundInARestoredState() {
        GlideState textured = new GlideState();
        downloadLevel(GR_LOD_32);
        glide.grTexSource(GR_TMU0, 64, GR_MIPMAPLEVELMASK_BOTH, TEXTURE);
        glide.guColorCombineFunction(GR_COLORCOMBINE_DECAL_TEXTURE);
        glide.grGlideGetState(textured);
        glide.guColorCombineFunction(GR_COLORCOMBINE_ITRGB);
        draw();
        glide.grGlideSetState(textured);
        draw();

        assertThat(findings)
                .containsExactly(
                        "call 8 (grDrawTriangle): level GR_LOD_16 of the texture at address 64 was never downloaded");
    }

    @Test
    void texturingNeedsATexture() {
        glide.guColorCombineFunction(GR_COLORCOMBINE_DECAL_TEXTURE);
        draw();

        assertThat(findings).singleElement().asString().endsWith("none was downloaded and selected");
    }

    @Test
    void aTextureMustEndInMemory() {
        glide.grTexDownloadMipMap(GR_TMU0, (2 << 20) - 1280, GR_MIPMAPLEVELMASK_BOTH, TEXTURE);
        glide.grTexDownloadMipMap(GR_TMU0, (2 << 20) - 1272, GR_MIPMAPLEVELMASK_BOTH, TEXTURE);

        assertThat(findings).singleElement().asString().startsWith("call 2 ").contains("ends at 2097160, past the end");
    }

    @Test
    void anUnlockNeedsItsLock() {
        lock();
        glide.lfbStore(0, 0, new byte[2]);
        glide.grLfbUnlock(GR_LFB_READ_ONLY, GR_BUFFER_BACKBUFFER);

        assertThat(findings).containsExactly("call 3 (grLfbUnlock): no read lock is open");
    }

    @Test
    void aLockMustEndBeforeTheSwap() {
        lock();
        glide.grLfbUnlock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER);
        lock();
        glide.grBufferSwap(0);

        assertThat(findings).containsExactly("call 4 (grBufferSwap): the write lock of call 3 is still open");
    }

    @Test
    void aLockMustEndBeforeTheProgram() {
        lock();
        glide.grSstIdle();
        glide.finish();

        assertThat(findings).containsExactly("call 1 (grLfbLock): this write lock is never unlocked");
    }

    private void draw() {
        glide.grDrawTriangle(vertex, vertex, vertex);
    }

    private void downloadLevel(Lod lod) {
        glide.grTexDownloadMipMapLevel(
                GR_TMU0, 64, lod, GR_LOD_32, GR_ASPECT_2x1, GR_TEXFMT_RGB_565, GR_MIPMAPLEVELMASK_BOTH, new byte[0]);
    }

    private void lock() {
        glide.grLfbLock(
                GR_LFB_WRITE_ONLY,
                GR_BUFFER_BACKBUFFER,
                LfbWriteMode.GR_LFBWRITEMODE_565,
                GR_ORIGIN_UPPER_LEFT,
                false,
                new LfbInfo());
    }
}
