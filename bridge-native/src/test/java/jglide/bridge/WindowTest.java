package jglide.bridge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assumptions.assumeThatCode;
import static org.junit.jupiter.api.Assumptions.abort;

import com.sun.jna.NativeLibrary;
import com.sun.jna.NativeLong;
import com.sun.jna.platform.unix.X11;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Screenshots of a private X server. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WindowTest {
    private static final int RED = 0xF00000, GREEN = 0x00F000, BLUE = 0x0000F0, BLACK = 0, SCREEN_WIDTH = 800;

    @TempDir
    private Path folder;

    private Process server;
    private String display;

    @BeforeEach
    void startServer() throws IOException {
        try {
            server = new ProcessBuilder(
                            "Xvfb",
                            "-displayfd",
                            "1",
                            "-noreset",
                            "-nocursor",
                            "-screen",
                            "0",
                            SCREEN_WIDTH + "x600x24",
                            "-fbdir",
                            folder.toString())
                    .redirectError(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException _) {
            abort("no Xvfb");
        }
        display = ":" + server.inputReader().readLine();
    }

    @AfterEach
    void stopServer() throws InterruptedException {
        if (server != null) {
            server.destroy();
            server.waitFor();
        }
    }

    @Test
    void aProgramWithoutAWindowGetsOneAndOutlivesTheServer() throws Exception {
        try (Client client = new Client(64, Map.of("DISPLAY", display), "show", "0")) {
            assertThat(client.linesUntil("shown")).containsExactly("paced 1");
            awaitPixel(10, 10, RED);
            awaitPixel(319, 239, BLUE);
            awaitPixel(320, 239, BLACK);
            stopServer();
            client.resume();
            client.linesUntil("cleared in front");
            client.resume();
            client.finish(0);
            assertThat(client.errors()).doesNotContain("has ended");
        }
    }

    @Test
    void framesFillTheProgramsWindowWhichKeepsItsInput() throws Exception {
        X11 x = X11.INSTANCE;
        assumeThatCode(() -> NativeLibrary.getInstance("Xtst")).as("no libXtst").doesNotThrowAnyException();
        X11.Display host = x.XOpenDisplay(display);
        X11.Window window = x.XCreateSimpleWindow(host, x.XDefaultRootWindow(host), 100, 100, 640, 480, 0, 0, 0xFFFFFF);
        x.XSelectInput(host, window, new NativeLong(X11.ButtonPressMask));
        x.XMapWindow(host, window);
        x.XSync(host, false);
        try (Client client = new Client(64, Map.of("DISPLAY", display), "show", Long.toString(window.longValue()))) {
            client.linesUntil("shown");
            awaitPixel(110, 110, RED);
            awaitPixel(739, 579, BLUE);
            awaitPixel(10, 10, BLACK);

            X11.XTest.INSTANCE.XTestFakeMotionEvent(host, 0, 200, 200, new NativeLong(0));
            X11.XTest.INSTANCE.XTestFakeButtonEvent(host, 1, true, new NativeLong(0));
            X11.XEvent event = new X11.XEvent();
            x.XWindowEvent(host, window, new NativeLong(X11.ButtonPressMask), event);
            assertThat(event.type).isEqualTo(X11.ButtonPress);

            // With its parent gone, the picture moves to a window of its own; and it needs no swap to change.
            x.XDestroyWindow(host, window);
            x.XSync(host, false);
            client.resume();
            awaitPixel(10, 10, GREEN);
        } finally {
            x.XCloseDisplay(host);
        }
    }

    @Test
    void framesMoveIntoAWindowThatTheProgramNeverNamedAndF12Captures() throws Exception {
        assumeThatCode(() -> NativeLibrary.getInstance("Xtst")).as("no libXtst").doesNotThrowAnyException();
        X11 x = X11.INSTANCE;
        X11.Display user = x.XOpenDisplay(display);
        Path trace = folder.resolve("moment.gtrace");
        Map<String, String> variables =
                Map.of("DISPLAY", display, "JGLIDE_TRACE", trace.toString(), "JGLIDE_NEXT", "2");
        try (Client client = new Client(64, variables, "play")) {
            client.linesUntil("alone");
            awaitPixel(10, 10, RED);
            client.resume();
            awaitPixel(410, 310, RED);
            awaitPixel(10, 10, BLACK);

            int f12 = Byte.toUnsignedInt(x.XKeysymToKeycode(user, x.XStringToKeysym("F12")));
            X11.XTest.INSTANCE.XTestFakeMotionEvent(user, 0, 500, 400, new NativeLong(0));
            X11.XTest.INSTANCE.XTestFakeKeyEvent(user, f12, true, new NativeLong(0));
            X11.XTest.INSTANCE.XTestFakeKeyEvent(user, f12, false, new NativeLong(0));
            x.XSync(user, false);
            assertThat(client.linesUntil("key")).isEmpty();
            while (!client.errors().contains("recorded")) {
                Thread.sleep(20);
            }
            RecordingTest.check(trace, 2);
        } finally {
            x.XCloseDisplay(user);
        }
    }

    @Test
    void aScaledPictureGetsALargerWindow() throws Exception {
        try (Client client = new Client(64, Map.of("DISPLAY", display, "JGLIDE_SCALE", "2"), "show", "0")) {
            client.linesUntil("shown");
            awaitPixel(10, 10, RED);
            awaitPixel(639, 479, BLUE);
            awaitPixel(640, 479, BLACK);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"1", "4"})
    void aFullScreenCoversTheProgramsWindowAndLeavesItsSize(String scale) throws Exception {
        X11 x = X11.INSTANCE;
        X11.Display host = x.XOpenDisplay(display);
        X11.Window window = x.XCreateSimpleWindow(host, x.XDefaultRootWindow(host), 0, 0, 320, 240, 0, 0, 0xFFFFFF);
        x.XMapWindow(host, window);
        x.XSync(host, false);
        Map<String, String> variables = Map.of("DISPLAY", display, "JGLIDE_FULLSCREEN", "1", "JGLIDE_SCALE", scale);
        try (Client client = new Client(64, variables, "show", Long.toString(window.longValue()))) {
            client.linesUntil("shown");
            awaitPixel(10, 10, RED);
            awaitPixel(799, 599, BLUE);
            X11.XWindowAttributes attributes = new X11.XWindowAttributes();
            x.XGetWindowAttributes(host, window, attributes);
            assertThat(attributes.width).isEqualTo(320);
        } finally {
            x.XCloseDisplay(host);
        }
    }

    /** The server draws in its own time. */
    private void awaitPixel(int x, int y, int rgb) throws Exception {
        for (int tries = 0; tries < 300 && pixel(x, y) != rgb; tries++) {
            Thread.sleep(50);
        }
        assertThat(pixel(x, y)).inHexadecimal().as("pixel %d, %d", x, y).isEqualTo(rgb);
    }

    /** Reads the server's screen, an XWD file, without the low bits that gamma changes. */
    private int pixel(int x, int y) throws IOException {
        ByteBuffer screen = ByteBuffer.wrap(Files.readAllBytes(folder.resolve("Xvfb_screen0")));
        int headerBytes = screen.getInt(0), colorMapBytes = 12 * screen.getInt(76);
        return screen.order(ByteOrder.LITTLE_ENDIAN).getInt(headerBytes + colorMapBytes + 4 * (y * SCREEN_WIDTH + x))
                & 0xF0F0F0;
    }
}
