package jglide.tools.debugger.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import jglide.api.Profile;
import jglide.tools.debugger.Debugger;
import jglide.tools.debugger.Source;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.AfterParameterizedClassInvocation;
import org.junit.jupiter.params.BeforeParameterizedClassInvocation;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs a class's tests in each browser. They wait for what the page shows, and never for a time. */
@ParameterizedClass
@EnumSource(Browser.Brand.class)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class PageFixture {
    static final int RED = 0xFF0000, GREEN = 0x00FF00, BLUE = 0x0000FF, PINK = 0xFF2BD6;

    @Parameter
    Browser.Brand brand;

    Path folder;
    Browser page;
    Debugger debugger;
    DebugServer server;

    /** What a test leaves in the page's line for problems. */
    String expectedProblem = "";

    @BeforeParameterizedClassInvocation(injectArguments = false)
    void startBrowser(@TempDir Path temporary) {
        folder = temporary;
        page = new Browser(brand, folder);
    }

    @AfterParameterizedClassInvocation(injectArguments = false)
    void stopBrowser() {
        if (page != null) {
            page.close();
            page = null;
        }
    }

    @AfterEach
    void stopServer() throws IOException {
        String problem = page.text("#problem");
        page.leave();
        server.close();
        debugger.close();
        String expected = expectedProblem;
        expectedProblem = "";
        assertThat(problem).isEqualTo(expected);
    }

    void serve(Path trace) throws IOException {
        debugger = Debugger.open(Source.of(trace), Profile.VOODOO1);
        debugger.index().await(Integer.MAX_VALUE);
        server = new DebugServer(debugger, 0);
    }

    void open(Path trace, String place) throws IOException {
        serve(trace);
        visit(place);
    }

    void visit(String place) {
        page.leave();
        page.open(server.address() + place);
    }

    /** Returns the calls of a frame that have some words. */
    long[] find(int frame, String words) throws IOException {
        return debugger.index().search(frame, words);
    }

    void expectCall(long call) {
        page.await(
                () -> page.text(".call[aria-selected=true] .number").equals(Long.toString(call)),
                () -> "at call " + page.text("#call") + ", not " + call);
    }

    /** Waits for a download, which has its name only once it is complete. */
    Path downloaded(String name) {
        Path file = folder.resolve(name);
        page.await(() -> file.toFile().length() > 0, () -> name + " was not downloaded");
        return file;
    }
}
