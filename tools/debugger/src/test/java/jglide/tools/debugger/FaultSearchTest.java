package jglide.tools.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.IntStream;
import jglide.api.Profile;
import jglide.tools.debugger.LikelyFault.Scope;
import jglide.tools.image.MatchRules;
import jglide.tools.image.Pictures;
import jglide.voodoo.inspect.Picture;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Each test makes a screenshot from an edited trace, and has the search find the edit. */
class FaultSearchTest {
    @TempDir
    private Path folder;

    private Debugger debugger;

    @AfterEach
    void close() throws IOException {
        debugger.close();
    }

    @Test
    void findsAMissingDraw() throws IOException {
        open(Traces.walls(folder));
        long secondPass = calls(1, "grDrawTriangle")[2];

        LikelyFault fault = search(1, 120, 120, screenshot(1, Edit.OFF, secondPass));

        assertThat(fault)
                .isEqualTo(new LikelyFault("Drawing", "no effect", secondPass, Scope.DRAW, fault.differing(), 0));
    }

    @Test
    void findsAWrongTextureInAnEarlierPassAndItsWholeBatch() throws IOException {
        open(Traces.walls(folder));
        long[] sources = calls(1, "grTexSource");
        Edit yellow = new Edit(debugger.index().frame(1).invocation((int)
                (sources[2] - debugger.index().firstCall(1))));

        LikelyFault fault = search(1, 120, 120, screenshot(1, yellow, sources[0], sources[1]));

        assertThat(fault.change()).isEqualTo("the texture that call " + sources[2] + " selects");
        assertThat(fault.call()).isEqualTo(calls(1, "grDrawTriangle")[0]);
        assertThat(fault.scope()).isEqualTo(Scope.BATCH);
        assertThat(fault.left()).isZero();
    }

    @Test
    void findsADrawThatWasNotCulled() throws IOException {
        open(Files.writeString(
                folder.resolve("culled.jsonl"),
                Traces.START + """
                {"call":"grCullMode","mode":"GR_CULL_POSITIVE"}
                """ + Traces.triangle("g", 0) + "\n" + Traces.SWAP_CALL));

        LikelyFault fault = search(0, 120, 120, screenshot(0, Edit.OFF, calls(0, "grCullMode")));

        assertThat(fault)
                .isEqualTo(new LikelyFault("Culling", "no culling", fault.call(), Scope.DRAW, fault.differing(), 0));
    }

    @Test
    void findsAWrongFilterInAWholeFrame() throws IOException {
        open(Traces.TERRAIN);
        Edit points = Edit.parse(
                "{\"call\":\"grTexFilterMode\",\"tmu\":0,\"min\":0,\"mag\":0}",
                debugger.index().board());
        BufferedImage screenshot = screenshot(0, points, calls(0, "grTexFilterMode")), plain = frame(0);
        int x = IntStream.range(300, 640)
                .filter(column -> screenshot.getRGB(column, 400) != plain.getRGB(column, 400))
                .findFirst()
                .orElseThrow();

        LikelyFault fault = search(0, x, 400, screenshot);

        assertThat(fault)
                .isEqualTo(new LikelyFault("TMU 0", "point sampling", fault.call(), Scope.FRAME, fault.differing(), 0));
    }

    @Test
    void aPixelThatMatchesByChanceConvincesOfNothingAndTheReplayIsUnchanged() throws IOException {
        open(Traces.walls(folder));
        BufferedImage plain = frame(1), painted = frame(1);
        painted.setRGB(
                120, 120, screenshot(1, Edit.OFF, calls(1, "grDrawTriangle")[2]).getRGB(120, 120));

        assertThat(search(1, 120, 120, painted)).isNull();
        assertThat(MatchRules.EXACT.compare(plain, frame(1)).pixels().count()).isZero();
    }

    private void open(Path trace) throws IOException {
        debugger = Debugger.open(Source.of(trace), Profile.VOODOO1);
        debugger.index().await(Integer.MAX_VALUE);
    }

    private long[] calls(int frame, String name) throws IOException {
        return debugger.index().search(frame, name);
    }

    private BufferedImage frame(int frame) throws IOException {
        Picture picture =
                debugger.replay(Profile.VOODOO1).picture(debugger.index().lastCall(frame), null);
        return Pictures.color(picture.color(), picture.width(), picture.height());
    }

    private BufferedImage screenshot(int frame, Edit edit, long... calls) throws IOException {
        for (long call : calls) {
            debugger.edit(call, edit);
        }
        BufferedImage image = frame(frame);
        for (long call : calls) {
            debugger.edit(call, null);
        }
        return image;
    }

    private LikelyFault search(int frame, int x, int y, BufferedImage screenshot) throws IOException {
        Replay replay = debugger.replay(Profile.VOODOO1);
        return replay.likelyFault(replay.history(frame, x, y, null), screenshot, MatchRules.EXACT);
    }
}
