package jglide.traces.foreign;

import static jglide.traces.foreign.CaptureChecks.counting;
import static jglide.traces.foreign.CaptureChecks.read;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.TraceException;
import jglide.traces.foreign.CaptureChecks.Read;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VglcReaderTest {
    private static final Map<Integer, byte[]> NONE = Map.of();

    @ParameterizedTest
    @ValueSource(strings = {"16-utilities", "17-two-tmus"})
    void aFeatureGivesItsKnownFrames(String name) throws IOException {
        Read feature = CaptureChecks.feature(name);
        Read capture = read(VglcWriter.of(feature.calls()).finish());

        assertThat(capture.notes()).isEmpty();
        assertThat(capture.cutOff()).isNull();
        assertThat(capture.playedFrames()).isEqualTo(feature.knownFrames());
    }

    @Test
    void lockedMemoryBecomesStoresOfTheVisiblePixels() throws IOException {
        byte[] memory = counting(2048 * 400);
        List<Invocation> calls = read(new VglcWriter()
                        .call("grSstWinOpen", NONE, 3, 6, 0, 0, 0, 2, 1)
                        .call("grLfbLock", NONE, 1, 1, 2, 0, 0, 0x400000)
                        .record(VglcWriter.CONTROL, Map.of(VglcWriter.PIXELS, memory), 2, 1, 2048, 0)
                        .call("grLfbUnlock", NONE, 1, 1)
                        .finish())
                .calls();

        assertThat(calls).hasSize(403);
        assertThat(calls.get(401).word("y")).isEqualTo(399);
        assertThat(calls.get(401).bytes(2)).isEqualTo(Arrays.copyOfRange(memory, 2048 * 399, 2048 * 399 + 1280));
    }

    @Test
    void stackWordsKeepOnlyTheBitsThatCount() throws IOException {
        List<Invocation> calls = read(new VglcWriter()
                        .call("grBufferClear", NONE, -1, 0x1234, 0x12345678)
                        .call("grDepthMask", NONE, 256)
                        .call("grDepthBiasLevel", NONE, 0xFFFE)
                        .call("grTexSource", Map.of(3, CaptureChecks.bytes(3, 3, 3, 5, 0)), 0, 0, -1, 0)
                        .finish())
                .calls();

        assertThat(calls)
                .startsWith(
                        Invocation.of(Call.grBufferClear, -1, 0x34, 0x5678),
                        Invocation.of(Call.grDepthMask, 1),
                        Invocation.of(Call.grDepthBiasLevel, -2));
        assertThat(calls.get(3).word("evenOdd")).isEqualTo(3);
    }

    @Test
    void whatTheWriterCouldNotReadIsTold() throws IOException {
        Read capture = read(new VglcWriter()
                .call("grSstVidMode", Map.of(1, new byte[72]), 0, 0x400000)
                .call("grDrawLine", Map.of(0, new byte[60]), 0x400000, 4)
                .call("grTexDownloadTable", Map.of(2, counting(48)), 0, 0, 0x400000)
                .call("grGlideSetState", NONE, 0x400000)
                .finish());

        assertThat(capture.kinds()).containsExactly(Call.grTexDownloadTable, Call.grGlideSetState);
        assertThat(capture.notes()).hasSize(3).startsWith("a call of grDrawLine is left out: the capture lacks its b");
    }

    @Test
    void aCaptureWithoutItsEndGivesItsFramesAndSaysSo() throws IOException {
        byte[] file = new VglcWriter()
                .call("grBufferSwap", NONE, 1)
                .call("grFogTable", Map.of(0, counting(64)), 0)
                .finish();

        assertThat(read(Arrays.copyOf(file, file.length - 20)).cutOff())
                .isEqualTo("the capture is cut off in record 2, after 1 whole frame");
        assertThat(read(Arrays.copyOf(file, file.length - 30)).kinds()).containsExactly(Call.grBufferSwap);
    }

    @Test
    void faultsAreNamedWithTheirRecord() {
        byte[] newer = new VglcWriter().finish();
        newer[4] = 2;

        assertRefused(newer, "t: header: version 2 is unknown; jglide reads 1");
        assertRefused(Arrays.copyOf(new VglcWriter().finish(), 100), "t: header: the file is cut off");
        assertRefused(
                new VglcWriter().record(7, NONE).finish(), "t: record 0: it calls function 7, but the header lists 0");
        assertRefused(
                new VglcWriter().call("grVertexLayout", NONE, 1, 0, 1).finish(),
                "t: record 0: this is a trace of Glide 3; jglide plays Glide 2");
        assertRefused(
                new VglcWriter()
                        .call("grFogTable", Map.of(0, new byte[(4 << 20) + 1]), 0)
                        .finish(),
                "t: record 0: over a limit: the size of a call's data may be 4194304, not 4194305");
    }

    private static void assertRefused(byte[] file, String message) {
        assertThatExceptionOfType(TraceException.class)
                .isThrownBy(() -> read(file))
                .withMessage(message);
    }
}
