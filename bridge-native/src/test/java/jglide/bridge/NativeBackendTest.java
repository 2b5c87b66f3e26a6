package jglide.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.HardwareConfig;
import jglide.api.Profile;
import jglide.api.Vertex;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.LfbSourceFormat;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.api.constants.TextureTable;
import jglide.api.constants.Tmu;
import jglide.bridge.channel.Protocol;
import jglide.traces.CallReader;
import jglide.traces.Player;
import jglide.traces.expect.FrameChecksums;
import jglide.traces.format.TraceFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The JNA backend on our own library, so that calls cross the bridge both ways. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class NativeBackendTest {
    @ParameterizedTest
    @CsvSource({
        "12-primitives, voodoo1",
        "14-lfb, voodoo1",
        "15-texture-memory, voodoo1",
        "16-utilities, voodoo1",
        "17-two-tmus, dosbox-x"
    })
    void passesReferenceTraces(String name, String profileName) throws IOException {
        Path trace = Path.of("../traces/src/test/resources/reference/features", name + ".jsonl.gz");
        Profile profile = Profile.named(profileName);
        try (CallReader calls = (CallReader) TraceFiles.open(Files.newInputStream(trace), name);
                Device device = open(new DeviceOptions(calls.board(), profile, 1))) {
            Player player = new Player(device.glide(), device.display(), profile);
            player.play(calls, new Player.Listener() {});
            assertThat(player.tested()).isPositive();
            assertThat(player.failed()).isZero();
        }
    }

    /** Some vertices are used again just as their slots are replaced. Palettes between them take the ring past its end. */
    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void verticesThatAreUsedAgainArriveAsTheyAre(boolean withPalettes) throws IOException {
        try (Device bridged = open(DeviceOptions.defaults());
                Device direct = Device.open(DeviceOptions.defaults())) {
            assertThat(drawSharedVertices(bridged, withPalettes)).isEqualTo(drawSharedVertices(direct, withPalettes));
        }
    }

    private static int drawSharedVertices(Device device, boolean withPalettes) {
        Random random = new Random(1);
        Vertex[] vertices = new Vertex[withPalettes ? 100 : 100 + (1 << Protocol.SLOT_BITS)];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = new Vertex();
            vertices[i].x = random.nextInt(100);
            vertices[i].y = random.nextInt(100);
        }
        Fixtures.openWindow(device.glide());
        FrameChecksums checksums = new FrameChecksums();
        int all = 0;
        for (int i = 1; i <= 10_000; i++) {
            Vertex a = vertices[random.nextInt(vertices.length)], b = vertices[random.nextInt(vertices.length)];
            b.r = random.nextInt(4) == 0 ? random.nextInt(256) : b.r;
            device.glide().grDrawTriangle(a, b, vertices[random.nextInt(vertices.length)]);
            if (withPalettes) {
                device.glide().grTexDownloadTable(Tmu.GR_TMU0, TextureTable.GR_TEXTABLE_PALETTE, new byte[1024]);
            }
            if (i % 50 == 0) {
                device.glide().grBufferSwap(0);
                all = 31 * all + checksums.color(device.display());
            }
        }
        return all;
    }

    @ParameterizedTest
    @CsvSource({"1, voodoo1", "2, voodoo1", "3, voodoo1", "1, dosbox-x"})
    void framesAreReadWithRedHighUnderAnyLanes(int lanes, String profile) throws IOException {
        DeviceOptions options = DeviceOptions.defaults().withProfile(Profile.named(profile));
        try (Device bridged = open(options);
                Device direct = Device.open(options)) {
            assertThat(showRed(bridged, lanes)).startsWith(0xF800).isEqualTo(showRed(direct, lanes));
        }
    }

    /** Returns a pixel of the frame, and then the same as the program reads it. */
    private static List<Integer> showRed(Device device, int lanes) {
        Glide glide = device.glide();
        GlideState state = new GlideState();
        Fixtures.openWindow(glide);
        glide.grLfbWriteColorFormat(new ColorFormat(lanes));
        glide.grGlideGetState(state);
        glide.grLfbWriteColorFormat(ColorFormat.GR_COLORFORMAT_ARGB);
        glide.grGlideSetState(state);
        glide.grBufferClear(0xFF0000, 0, 0);
        glide.grBufferSwap(0);
        short[] frame = new short[Fixtures.WIDTH * Fixtures.HEIGHT];
        device.display().readColor(frame);
        byte[] read = new byte[2];
        glide.grLfbReadRegion(Buffer.GR_BUFFER_FRONTBUFFER, 0, 0, 1, 1, 2, read);
        return List.of(Short.toUnsignedInt(frame[0]), (int) read[0], (int) read[1]);
    }

    @Test
    void twoDevicesOnOneLibraryShareNothing() throws IOException {
        try (Device small = open(DeviceOptions.defaults());
                Device large = open(DeviceOptions.defaults().withBoard(new Board(4, 2, 4)))) {
            assertThat(List.of(tmus(small), tmus(large))).containsExactly(1, 2);
            assertThatThrownBy(() ->
                            CompletableFuture.runAsync(small.glide()::grSstIdle).join())
                    .hasMessageContaining("one platform thread");
        }
    }

    @Test
    void framesComeEvenFromALibraryWhoseFrontBufferIsBlack(@TempDir Path folder) throws Exception {
        Path wrapper = folder.resolve("wrapper.so");
        String library = Client.library(64).toString();
        Client.compile(
                "-shared",
                "-fPIC",
                "src/test/c/black_front.c",
                "-o",
                wrapper.toString(),
                "-Wl,--no-as-needed",
                library);
        try (Device device = Device.open("native:" + wrapper, DeviceOptions.defaults())) {
            Fixtures.openWindow(device.glide());
            device.glide().grBufferClear(0xFFFFFF, 0, 0);
            device.glide().grBufferSwap(0);
            int[] pixels = new int[Fixtures.WIDTH * Fixtures.HEIGHT];
            device.display().readGammaCorrected(pixels);
            assertThat(pixels[0]).isEqualTo(0xFFFFFF);
        }
    }

    @Test
    void arraysAreNeverOverrun() throws IOException {
        try (Device device = open(DeviceOptions.defaults())) {
            Glide glide = device.glide();
            List<String> errors = new ArrayList<>();
            glide.grErrorSetCallback((message, _) -> errors.add(message));
            Fixtures.openWindow(glide);
            glide.grDrawPolygon(1, new int[] {1}, new Vertex[] {new Vertex()});
            glide.grLfbReadRegion(Buffer.GR_BUFFER_BACKBUFFER, 0, 0, 2, 2, 4, new byte[7]);
            glide.lfbStore(0, 0, new byte[2]);
            assertThat(errors)
                    .containsExactly(
                            "grDrawPolygon: index 1 is not one of the 1 vertices",
                            "grLfbReadRegion: data has 7 bytes but needs 8",
                            "lfbStore: no lock is open");

            byte[] column = new byte[4];
            glide.grLfbWriteRegion(
                    Buffer.GR_BUFFER_AUXBUFFER, 0, 0, LfbSourceFormat.GR_LFB_SRC_FMT_ZA16, 1, 2, -2, new byte[] {
                        1, 2, 3, 4
                    });
            glide.grLfbReadRegion(Buffer.GR_BUFFER_AUXBUFFER, 0, 0, 1, 2, 2, column);
            assertThat(column).containsExactly(3, 4, 1, 2);
        }
    }

    @Test
    void nothingIsDrawnWithoutAWindow() throws IOException {
        try (Device device = open(DeviceOptions.defaults())) {
            Glide glide = device.glide();
            List<String> errors = new ArrayList<>();
            glide.grErrorSetCallback((message, _) -> errors.add(message));
            glide.grDrawPoint(new Vertex());
            assertThat(errors).containsExactly("grDrawPoint: no window is open");

            glide.grGlideInit();
            Resolution tooLarge = Resolution.GR_RESOLUTION_960x720;
            ColorFormat format = ColorFormat.GR_COLORFORMAT_ARGB;
            assertThat(glide.grSstWinOpen(
                            0, tooLarge, Refresh.GR_REFRESH_60Hz, format, Origin.GR_ORIGIN_UPPER_LEFT, 2, 1))
                    .isFalse();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> glide.grBufferSwap(0))
                    .withMessageStartingWith(Client.library(64) + ": ")
                    .withMessageContaining("could not open its window");

            Fixtures.openWindow(glide);
            errors.clear();
            glide.grBufferSwap(0);
            assertThat(errors).isEmpty();
        }
    }

    @Test
    void aLibraryOfNoUseIsRefusedWithTheCause(@TempDir Path folder) throws Exception {
        Client.library(64);
        Path source = Files.writeString(folder.resolve("part.c"), "void grAADrawLine(void) {}\n" + " ".repeat(100));
        Path part = folder.resolve("part.so");
        Client.compile("-shared", source.toString(), "-o", part.toString());
        refuses(part, "not a whole Glide 2 library: it lacks grAADrawPoint, ");
        refuses(source, "invalid ELF header");
        refuses(folder.resolve("absent.so"), "no such library");
        refuses(Client.library(32), "ELFCLASS32");
    }

    private static void refuses(Path library, String cause) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Device.open("native:" + library, DeviceOptions.defaults()))
                .withMessageStartingWith(library + ": ")
                .withMessageContaining(cause);
    }

    private static Device open(DeviceOptions options) throws IOException {
        return Device.open("native:" + Client.library(64), options);
    }

    private static int tmus(Device device) {
        HardwareConfig config = new HardwareConfig();
        device.glide().grGlideInit();
        device.glide().grSstQueryHardware(config);
        return config.tmus;
    }
}
