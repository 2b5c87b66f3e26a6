package jglide.tools.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.traces.expect.FrameChecksums;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceFiles;
import jglide.voodoo.inspect.CardState.Setting;
import jglide.voodoo.inspect.ChipTriangle;
import jglide.voodoo.inspect.ColorBuffer;
import jglide.voodoo.inspect.PixelEvent.Outcome;
import jglide.voodoo.inspect.PixelValue;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The debugger's Java API. */
class DebuggerTest {
    private static final Profile PROFILE = Profile.VOODOO1;
    private static final int PLACE = 120 * 640 + 120;

    @TempDir
    private Path folder;

    @Test
    void aHistorySaysWhatRejectedEachDraw() throws IOException {
        PixelHistory history = SinglePass.history(Source.of(Traces.small(folder)), PROFILE, 0, 120, 120);

        assertThat(history.events().stream().filter(event -> event.listed().call() >= Traces.CLEAR))
                .extracting(
                        event -> (int) event.listed().call(),
                        event -> event.detail().outcome())
                .containsExactly(
                        tuple(Traces.CLEAR, Outcome.PASSED),
                        tuple(Traces.RED, Outcome.PASSED),
                        tuple(Traces.HIDDEN, Outcome.FAILED_DEPTH_TEST),
                        tuple(Traces.CULLED, Outcome.CULLED));
        assertThat(history.result()).isEqualTo(new PixelValue(0xF800, 100));
        assertThat(history.toString()).contains("200 < stored 100: fails");
    }

    @Test
    void aCallHasStateVerticesAndPlanes() throws IOException {
        try (Debugger debugger = Debugger.open(Source.of(Traces.small(folder)), PROFILE)) {
            Replay replay = debugger.replay(PROFILE);
            CallDetails red = replay.details(Traces.RED), culled = replay.details(Traces.CULLED);

            assertThat(red.vertices()).extracting(CallDetails.Corner::sorted).containsExactly("C", "A", "B");
            assertThat(red.triangles().getFirst().planes())
                    .contains(new ChipTriangle.Plane("Z", 20, 12, 100 << 12, 0, 0));
            assertThat(red.state().equations()).contains(new Setting("combined.rgb", "iterated.rgb"));
            assertThat(culled.triangles()).isEmpty();
            assertThat(culled.state().glide().stream()
                            .filter(setting -> !culled.earlier().glide().contains(setting)))
                    .containsExactly(new Setting("grCullMode", "GR_CULL_POSITIVE"));
            assertThat(replay.overdraw(Traces.SWAP, ColorBuffer.BACK)[PLACE]).isEqualTo((char) 2);
            assertThat(replay.depthFailures(Traces.SWAP, ColorBuffer.BACK)[PLACE])
                    .isEqualTo((char) 1);
            assertThat(replay.depthFailures(Traces.RED, ColorBuffer.BACK)[PLACE])
                    .isEqualTo((char) 0);
            assertThat(replay.overdraw(Traces.SWAP, ColorBuffer.FRONT)[PLACE]).isEqualTo((char) 0);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "15-texture-memory.jsonl.gz",
                "16-utilities.jsonl.gz",
                "18-everything.jsonl.gz",
                "registers/14-lfb.vood.gz"
            })
    void anyCallLooksAsItDoesWhenPlayedFromTheStart(String name) throws IOException {
        Path trace = Traces.FEATURES.resolve(name);
        try (Debugger debugger = Debugger.open(Source.of(trace), PROFILE)) {
            for (long call : new Random(1)
                    .longs(4, 0, debugger.index().await(Integer.MAX_VALUE).calls())
                    .toArray()) {
                short[] sought = debugger.replay(PROFILE).picture(call, null).color(),
                        played = new short[sought.length];
                SinglePass.picture(Source.of(trace), PROFILE, call, display -> display.readColor(played));
                assertThat(Arrays.mismatch(sought, played)).as("call %d", call).isEqualTo(-1);
            }
        }
    }

    /** Early draws are left out only if the checksums of later frames show that nothing is left of them. */
    @ParameterizedTest
    @ValueSource(ints = {0, 12})
    void aSinglePassKeepsWhatEarlyFramesLeave(int framesThatClear) throws IOException {
        String clear = "{\"call\":\"grBufferClear\",\"color\":255,\"alpha\":0,\"depth\":0}\n";
        StringBuilder text = new StringBuilder(Traces.START);
        for (int frame = 0; frame < 12; frame++) {
            text.append(frame < framesThatClear ? clear : "")
                    .append(frame == 1 ? Traces.triangle("r", 0) + "\n" : "")
                    .append(Traces.SWAP_CALL + "{\"note\":\"" + frame + "\"}\n");
        }
        Path trace = Files.writeString(folder.resolve("trace.jsonl"), text);
        try (Debugger debugger = Debugger.open(Source.of(trace), PROFILE)) {
            debugger.index().await(Integer.MAX_VALUE);
            FrameChecksums checksums = new FrameChecksums();
            String checked = text.toString();
            for (int frame = 0; frame < 12; frame++) {
                Display display = debugger.replay(PROFILE)
                        .after(debugger.index().lastCall(frame))
                        .display();
                checked = checked.replace(
                        "{\"note\":\"" + frame + "\"}",
                        "{\"expect\":{\"color\":\"%08x\",\"aux\":\"%08x\"}}"
                                .formatted(checksums.color(display), checksums.aux(display)));
            }
            Files.writeString(trace, checked);
        }
        AtomicInteger passes = new AtomicInteger();
        Source counted = new Source("trace", () -> {
            passes.incrementAndGet();
            return TraceFiles.open(trace);
        });

        assertThat(SinglePass.history(counted, PROFILE, 11, 120, 120).result().rgb565())
                .isEqualTo(framesThatClear == 0 ? 0xF800 : 0x001F);
        assertThat(passes).hasValue(framesThatClear == 0 ? 2 : 1);
    }

    @Test
    void anEditReachesLaterFramesAndIsSaved() throws IOException {
        try (Debugger debugger = Debugger.open(Source.of(Traces.TERRAIN), PROFILE)) {
            TraceIndex index = debugger.index();
            index.await(Integer.MAX_VALUE);
            debugger.edit(
                    index.search(0, "grFogColorValue")[0],
                    Edit.parse("{\"call\":\"grFogColorValue\",\"color\":255}", index.board()));
            debugger.edit(index.search(9, "grBufferClear")[0], Edit.OFF);
            Path saved = folder.resolve("saved.gtrace");
            debugger.save(Files.newOutputStream(saved), OutputFormat.GTRACE);

            List<short[]> frames = Traces.render(saved, PROFILE);
            for (int frame : new int[] {13, 9, 2}) {
                long swap = index.firstCall(frame + 1) - 1;
                short[] edited = debugger.replay(PROFILE).picture(swap, null).color();
                assertThat(Arrays.mismatch(edited, frames.get(frame))).isEqualTo(-1);
                assertThat(Arrays.mismatch(
                                edited,
                                debugger.original(PROFILE).picture(swap, null).color()))
                        .isNotNegative();
            }
            assertThat(SinglePass.history(Source.of(saved), PROFILE, 13, 9, 9)
                            .result()
                            .rgb565())
                    .isEqualTo(frames.get(13)[9 * 640 + 9] & 0xFFFF);
        }
    }

    @Test
    void editsThatWouldMoveFramesAreRefused() throws IOException {
        try (Debugger debugger = Debugger.open(Source.of(Traces.small(folder)), PROFILE)) {
            Edit swap = Edit.parse(
                    "{\"call\":\"grBufferSwap\",\"interval\":0}",
                    debugger.index().board());

            assertThatThrownBy(() -> debugger.edit(Traces.SWAP, Edit.OFF))
                    .hasMessageContaining("cannot be switched off");
            assertThatThrownBy(() -> debugger.edit(Traces.RED, swap)).hasMessage("call 7 must stay a grDrawTriangle");
            assertThat(debugger.edits()).isEmpty();
        }
    }

    @Test
    void aLongFrameOfAStreamKeepsEveryWriteInOrder() throws IOException {
        int color1 = 0x148, fastfill = 0x124, swap = 0x128, many = 700_000;
        ByteBuffer stream = ByteBuffer.allocate(4 * (16 + 6 * 8)).order(ByteOrder.LITTLE_ENDIAN);
        IntBuffer words =
                stream.asIntBuffer().put(new int[] {0x564F4F44, 1, 0, 2, 2, 1}).position(16);
        for (int fill = 0; fill < 4; fill++) {
            words.put(new int[] {0, 0, 0, color1, fill, many + fill, 0, 0, 0, fill < 3 ? fastfill : swap, 0, 1});
        }
        Path file = Files.write(folder.resolve("long.vood"), stream.array());

        try (FrameReader reader = new FrameReader(Source.of(file))) {
            Frame frame = reader.next();
            assertThat(frame.size()).isEqualTo(4);
            assertThat(frame.isShown()).isTrue();
            for (int step = 0, first = 0; step < 4; first += many + step + 1, step++) {
                assertThat(frame.text(step)).contains("writes " + first + " to " + (first + many + step));
            }
            assertThat(reader.next().size()).isZero();
        }
    }

    @Test
    void theFramesBeforeDamageCanBeUsed() throws IOException {
        Path trace = Files.writeString(Traces.small(folder), "{\"call\":\"grNonsense\"}\n", StandardOpenOption.APPEND);
        try (Debugger debugger = Debugger.open(Source.of(trace), PROFILE)) {
            assertThat(debugger.index().await(2).problem()).startsWith(trace + ":16: unknown call");
            assertThat(debugger.replay(PROFILE).picture(Traces.SWAP, null).color()[PLACE])
                    .isEqualTo((short) 0xF800);
        }
    }
}
