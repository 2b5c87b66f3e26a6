package jglide.traces.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;
import static jglide.traces.foreign.ApitraceWriter.ABSENT;
import static jglide.traces.foreign.ApitraceWriter.glide;
import static jglide.traces.foreign.ApitraceWriter.hardware;
import static jglide.traces.foreign.ApitraceWriter.pointerTo;
import static jglide.traces.foreign.CaptureChecks.counting;
import static jglide.traces.foreign.CaptureChecks.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import com.github.luben.zstd.Zstd;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.zip.GZIPOutputStream;
import jglide.api.Board;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.TraceException;
import jglide.traces.foreign.ApitraceWriter.Pointer;
import jglide.traces.foreign.CaptureChecks.Read;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ApitraceReaderTest {
    private static final int CHUNK = 1 << 20, WRITE = 1, BACK = 1, ANY = 255, RGB_565 = 10, SQUARE = 3, EVEN = 1;

    @ParameterizedTest
    @ValueSource(strings = {"12-primitives", "15-texture-memory", "16-utilities"})
    void aFeatureGivesItsKnownFrames(String name) throws IOException {
        Read feature = CaptureChecks.feature(name);
        Read capture = read(ApitraceWriter.of(feature).snappy(CHUNK));

        assertThat(capture.board()).isEqualTo(feature.board());
        assertThat(capture.notes()).isEmpty();
        assertThat(capture.cutOff()).isNull();
        assertThat(capture.playedFrames()).isEqualTo(feature.knownFrames());
    }

    @Test
    void everyCompressionGivesTheSameCalls() throws IOException {
        ApitraceWriter trace = frames(40);
        List<Invocation> calls = read(trace.plain()).calls();

        assertThat(calls).hasSize(80);
        for (byte[] file : compressions(trace)) {
            assertThat(read(file).calls()).isEqualTo(calls);
        }
    }

    @Test
    void aFileCutAnywhereGivesTheCallsBeforeTheCut() throws IOException {
        ApitraceWriter trace = frames(20);
        List<Invocation> calls = read(trace.plain()).calls();
        byte[] file = trace.snappy(CHUNK);
        int before = 0;
        for (int length = file.length / 3; length < file.length; length++) {
            Read cut = read(Arrays.copyOf(file, length));

            assertThat(cut.cutOff()).as("at %d", length).startsWith("the capture is cut off in call ");
            assertThat(cut.calls())
                    .hasSizeGreaterThanOrEqualTo(before)
                    .isEqualTo(calls.subList(0, cut.calls().size()));
            before = cut.calls().size();
        }
        assertThat(before).isGreaterThanOrEqualTo(calls.size() - 2);
    }

    @Test
    void otherCompressionsSurviveACutToo() throws IOException {
        ApitraceWriter trace = frames(3000);
        for (byte[] file : List.of(gzip(trace.plain()), zstd(trace.plain()))) {
            Read cut = read(Arrays.copyOf(file, file.length - 20));

            assertThat(cut.cutOff()).startsWith("the capture is cut off in call ");
            assertThat(cut.calls()).hasSizeGreaterThan(2900);
        }
    }

    @Test
    void aCallThatCrashedIsNamedAndLeftOut() throws IOException {
        ApitraceWriter trace = frames(2);
        trace.enter("grBufferSwap", 0);
        Read crashed = read(trace.snappy(CHUNK));

        assertThat(crashed.calls()).hasSize(4);
        assertThat(crashed.cutOff()).isEqualTo("the capture is cut off in call 5 (grBufferSwap), after 2 whole frames");
    }

    @Test
    void callsOfThreadsComeInTheOrderOfTheirReturns() throws IOException {
        ApitraceWriter trace = glide();
        int first = trace.enter("grSstIdle"), second = trace.enter("grBufferSwap", 1);
        trace.leave(second, ABSENT).leave(first, ABSENT);

        assertThat(read(trace.plain()).kinds()).containsExactly(Call.grBufferSwap, Call.grSstIdle);
    }

    @Test
    void flagsAndBacktracesArePassedOver() throws IOException {
        ApitraceWriter trace = glide().begin("grBufferSwap", 1).raw(5, 48);
        trace.raw(4, 2, 7, 1)
                .text("game.exe")
                .raw(5)
                .number(0x1234)
                .raw(0, 7)
                .details(-1)
                .leave(1, ABSENT);

        assertThat(read(trace.plain()).calls()).containsExactly(Invocation.of(Call.grBufferSwap, -1));
    }

    @Test
    void aMemcpyIntoAWriteLockBecomesStoresOfTheVisiblePixels() throws IOException {
        long pointer = 0x7F_FFFF_F000L;
        byte[] memory = counting(4096 * 200);
        ApitraceWriter trace = glide().call("grSstWinOpen", 0x10204, 0, 0, 0, 0, 2, 1);
        lock(trace, true, pointerTo("GrLfbInfo_t", 20, new Pointer(pointer), 4096, 5, 1));
        trace.call("memcpy", new Pointer(pointer), memory, memory.length).call("grLfbUnlock", WRITE, BACK);
        trace.call("memcpy", new Pointer(pointer), memory, memory.length);
        List<Invocation> calls = read(trace.snappy(CHUNK)).calls();

        assertThat(calls).hasSize(203);
        assertThat(calls.get(0).word("window")).isZero();
        assertThat(calls.get(1)).isEqualTo(Invocation.of(Call.grLfbLock, WRITE, BACK, 5, 1, 0));
        for (int y = 0; y < 200; y++) {
            Invocation store = calls.get(2 + y);
            assertThat(List.of(store.word("x"), store.word("y"))).containsExactly(0, y);
            assertThat(store.bytes(2)).isEqualTo(Arrays.copyOfRange(memory, 4096 * y, 4096 * y + 4 * 320));
        }
    }

    @Test
    void aLockThatWasRefusedIsLeftOut() throws IOException {
        ApitraceWriter trace = glide();
        lock(trace, false, pointerTo("GrLfbInfo_t", 20, null, 0, 0, 0));

        assertThat(read(trace.plain()).calls()).isEmpty();
    }

    @Test
    void aManagedLevelComesFromTheMemcpyBeforeIt() throws IOException {
        Pointer level = new Pointer(0x500000);
        ApitraceWriter trace = glide().call("malloc", 32).call("memcpy", level, counting(32), 32);
        trace.call("guTexDownloadMipMapLevel", 0, 6, List.of(level)).call("free", level);

        assertThat(read(trace.plain()).calls())
                .singleElement()
                .matches(call -> Arrays.equals(call.bytes(2), counting(32)));
    }

    @Test
    void theTracersOwnQueryInTheMiddleOfADownloadIsPassedOver() throws IOException {
        ApitraceWriter trace =
                glide().begin("guTexDownloadMipMap", 3).raw(1, 0).value(4).raw(1, 1);
        trace.call("guTexGetMipMapInfo", 4).value(counting(8));
        trace.details(ABSENT, ABSENT, ApitraceWriter.ncc(counting(112))).leave(1, ABSENT);
        List<Invocation> calls =
                read(trace.call("guTexDownloadMipMap", 4, null, null).plain()).calls();

        assertThat(calls.get(0).bytes(1)).isEqualTo(counting(8));
        assertThat(calls.get(0).bytes(2)).isEqualTo(counting(112));
        assertThat(calls.get(1).bytes(1)).isNull();
    }

    @Test
    void dataIsCutToSizeAndWhatIsMissingIsToldOnce() throws IOException {
        ApitraceWriter trace =
                glide().call("grTexDownloadMipMapLevelPartial", 0, 0, 5, 4, SQUARE, RGB_565, 3, counting(640), 2, 3);
        for (int i = 0; i < 2; i++) {
            trace.call("grTexDownloadMipMap", 0, 0, EVEN, pointerTo("GrTexInfo", 8, 6, SQUARE, RGB_565, counting(40)));
            trace.call("guMPInit");
        }
        Read capture = read(trace.plain());

        assertThat(capture.calls().get(0).bytes(7)).isEqualTo(counting(32));
        assertThat(capture.calls().get(1).texInfo(3).data()).isEqualTo(Arrays.copyOf(counting(40), 42));
        assertThat(capture.notes())
                .containsExactly(
                        "the capture has only part of the data of grTexDownloadMipMap; the rest is taken as zeros",
                        "calls of 'guMPInit' are left out: jglide does not have it");
    }

    @Test
    void theBoardIsTheNearestToWhatTheProgramWasTold() throws IOException {
        Read wrapper = read(query(3, 8, 3, 16));

        assertThat(read(query(0, 2, 1, 1)).board()).isEqualTo(new Board(2, 1, 1));
        assertThat(read(frames(1).plain()).board()).isEqualTo(new Board(4, 2, 4));
        assertThat(wrapper.board()).isEqualTo(new Board(4, 2, 4));
        assertThat(wrapper.notes()).singleElement().asString().contains("3 x 16 MB");
        assertRefused(query(4, 16, 1, 8), "this was traced on a Banshee; jglide is a Voodoo 1");
    }

    @ParameterizedTest
    @CsvSource({
        "glXChooseVisual, a trace of OpenGL", "wglCreateContext, a trace of OpenGL",
                "Direct3DCreate9, a trace of Direct3D",
        "DirectDrawCreate, a trace of DirectDraw", "Glide3X, a trace of Glide 3", "grVertexLayout, a trace of Glide 3",
        "Glide1X, a trace of Glide 2.11", "vkCreateInstance, it calls 'vkCreateInstance'",
                "grTexDownloadTable, has 3 parameters and not 0"
    })
    void anotherApiIsRefusedByName(String function, String cause) throws IOException {
        assertRefused(new ApitraceWriter().call(function).snappy(CHUNK), cause);
    }

    @Test
    void faultsAreNamedWithTheirCall() throws IOException {
        ApitraceWriter deep = glide().begin("grSstSelect", 1).raw(1, 0), busy = glide();
        for (int i = 0; i < 100; i++) {
            deep.raw(11, 1);
            busy.enter("grSstIdle");
        }
        byte[] damaged = frames(9).snappy(CHUNK);
        damaged[6]++;

        assertRefused(deep.plain(), "t: call 1 (grSstSelect): over a limit: the nesting of values may be 16, not 17");
        assertRefused(busy.plain(), "over a limit: the count of calls under way may be 32");
        assertRefused(
                glide().begin("grFogTable", 1).raw(1, 0, 8).number(1L << 40).plain(),
                "may be 4194304, not 1099511627776");
        assertRefused(glide().leave(9, ABSENT).plain(), "call 9 returns without having been made");
        assertRefused(Arrays.copyOf(brotli(counting(60_000)), 30_000), "t: header: the file is cut off");
        assertRefused(damaged, "t: header: the Snappy data is damaged");
        assertRefused(Zstd.compress(new byte[99]), "packed with zstd");
        assertRefused("other text".getBytes(UTF_8), "this is not a Glide trace");
    }

    static List<byte[]> compressions(ApitraceWriter trace) throws IOException {
        byte[] plain = trace.plain();
        return List.of(trace.snappy(CHUNK), trace.snappy(97), gzip(plain), zstd(plain), brotli(plain));
    }

    private static byte[] gzip(byte[] plain) throws IOException {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (GZIPOutputStream out = new GZIPOutputStream(file)) {
            out.write(plain);
        }
        return file.toByteArray();
    }

    /** Two frames and then a skippable one, as in the seekable form. */
    private static byte[] zstd(byte[] plain) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(Zstd.compress(Arrays.copyOf(plain, plain.length / 2)));
        file.writeBytes(Zstd.compress(Arrays.copyOfRange(plain, plain.length / 2, plain.length)));
        file.writeBytes(CaptureChecks.bytes(0x184D2A5E, 4, 0x8F92EAB1));
        return file.toByteArray();
    }

    /** The largest window, one stored block of up to 64 KB, and an empty last block. */
    private static byte[] brotli(byte[] plain) {
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.write(CaptureChecks.bytes(0xF | plain.length - 1 << 7 | 1 << 23), 0, 3);
        file.writeBytes(plain);
        file.write(3);
        return file.toByteArray();
    }

    private static ApitraceWriter frames(int count) {
        ApitraceWriter trace = glide();
        for (int frame = 0; frame < count; frame++) {
            trace.call("grBufferClear", frame * 0x9E3779B1, frame & 0xFF, frame).call("grBufferSwap", 1);
        }
        return trace;
    }

    private static void lock(ApitraceWriter trace, boolean granted, Object info) {
        trace.leave(
                trace.enter("grLfbLock", WRITE, BACK, ANY, ANY, false, ABSENT),
                granted,
                ABSENT,
                ABSENT,
                ABSENT,
                ABSENT,
                ABSENT,
                info);
    }

    private static byte[] query(int type, int frameBufferMB, int tmus, int textureMB) {
        ApitraceWriter trace = glide().call("grGlideInit");
        return trace.leave(
                        trace.enter("grSstQueryHardware", ABSENT), true, hardware(type, frameBufferMB, tmus, textureMB))
                .plain();
    }

    private static void assertRefused(byte[] file, String cause) {
        assertThatExceptionOfType(TraceException.class)
                .isThrownBy(() -> read(file))
                .withMessageContaining(cause);
    }
}
