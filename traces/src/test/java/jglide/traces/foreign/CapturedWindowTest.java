package jglide.traces.foreign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.api.constants.Resolution;
import jglide.traces.Player;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceException;
import jglide.traces.TraceFixtures;
import jglide.traces.play.BackendChoice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Windows that wrappers grant, and a Voodoo 1 does not. */
class CapturedWindowTest {
    private static final Path CASES = Path.of("src/test/resources/captures");
    private static final int RED = 0xF800, BLUE = 0x001F;

    @Test
    void threeColourBuffersPlayAsTwo() throws IOException {
        CaptureChecks.Read capture = read("three-buffers.trace");

        assertThat(pixels(capture, 5, 5)).containsExactly(RED, RED, RED);
        assertThat(pixels(capture, 320, 240)).containsExactly(BLUE, BLUE, BLUE);
        assertThat(capture.notes()).singleElement().asString().contains("3 colour buffers");
    }

    @Test
    void aWindowThatIsTooWideIsRefusedByItsSize() {
        assertThatThrownBy(() -> read("1024x768.trace"))
                .isInstanceOf(TraceException.class)
                .hasMessageContaining("1024 x 768");
    }

    @Test
    void aDesktopWindowIsRefused() {
        assertThatThrownBy(() -> window(Resolution.GR_RESOLUTION_NONE))
                .hasMessageContaining("whose size the capture does not hold");
    }

    @ParameterizedTest
    @CsvSource({"7, 2", "8, 4", "9, 4", "10, 4", "15, 2"})
    void theBoardHasRoomForTheWindow(int resolution, int frameBufferMB) throws IOException {
        CaptureChecks.Read capture = window(new Resolution(resolution));

        assertThat(capture.board().frameBufferMB()).isEqualTo(frameBufferMB);
        assertThat(pixels(capture, 5, 5)).containsExactly(BLUE);
    }

    @Test
    void vcThunderKeepsItsStateThroughANewWindow() throws IOException {
        assertThat(pixels(read("reopen-keeps-state.vglc"), 5, 5)).containsExactly(RED);
    }

    private static CaptureChecks.Read read(String name) throws IOException {
        return CaptureChecks.read(Files.readAllBytes(CASES.resolve(name)));
    }

    /** Returns a capture that is told of the standard board, and clears a window without a refresh rate to blue. */
    private static CaptureChecks.Read window(Resolution resolution) throws IOException {
        TraceBuffer calls = TraceFixtures.parse(
                "{'call':'grGlideInit'}",
                "{'call':'grSstQueryHardware'}",
                "{'call':'grSstWinOpen','window':0,'resolution':" + resolution.value()
                        + ",'refresh':'GR_REFRESH_NONE','colorFormat':0,'origin':0,'colorBuffers':2,'auxBuffers':1}",
                "{'call':'grBufferClear','color':255,'alpha':0,'depth':0}",
                "{'call':'grBufferSwap','interval':0}");
        return CaptureChecks.read(ApitraceWriter.of(new CaptureChecks.Read(Board.STANDARD, calls, null))
                .plain());
    }

    private static List<Integer> pixels(CaptureChecks.Read capture, int x, int y) throws IOException {
        List<Integer> pixels = new ArrayList<>();
        BackendChoice backend = BackendChoice.software(Profile.VOODOO1);
        try (Device device = backend.open(capture.board())) {
            backend.player(device).play(capture.entries(), new Player.Listener() {
                @Override
                public boolean frameShown(long frame, Display display) {
                    short[] colors = new short[display.width() * display.height()];
                    display.readColor(colors);
                    return pixels.add(colors[y * display.width() + x] & 0xFFFF);
                }
            });
        }
        return pixels;
    }
}
