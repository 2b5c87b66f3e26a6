package jglide.tools.debugger;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import jglide.api.Card;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.traces.RegisterReader;
import jglide.traces.RegisterWriter;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceFiles;
import jglide.traces.play.CardPlayer;
import jglide.traces.record.CardRecorder;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Register traces in the project's own formats, which begin with a saved state. */
class RegisterTraceTest {
    private static final Profile PROFILE = Profile.VOODOO1;
    private static final Path STREAM = Traces.FEATURES.resolve("registers/07-mipmaps.vood.gz");

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"guest.gtrace", "guest.jsonl"})
    void aRecordingFromTheMiddleOfARunHasItsPixelsTexturesAndNotes(String name) throws IOException {
        Path trace = recordFromSecondFrame(name);
        assertThat(SinglePass.history(Source.of(trace), PROFILE, 0, 320, 240).result())
                .isEqualTo(SinglePass.history(Source.of(STREAM), PROFILE, 1, 320, 240)
                        .result());
        try (Debugger debugger = Debugger.open(Source.of(trace), PROFILE);
                Debugger whole = Debugger.open(Source.of(STREAM), PROFILE)) {
            whole.index().await(2);
            Replay replay = debugger.replay(PROFILE);
            assertThat(replay.list(0).text()).contains("saved state");
            assertThat(replay.list(1).notes()).contains("second frame");
            assertThat(replay.after(debugger.index().lastCall(0))
                            .tmus()
                            .getFirst()
                            .textures())
                    .isNotEmpty();
            assertThat(debugger.index().figures(0).pixels())
                    .isEqualTo(whole.index().figures(1).pixels());
        }
    }

    @Test
    void aStepThatIsSwitchedOffIsSavedSo() throws IOException {
        Path saved = folder.resolve("saved.jsonl");
        try (Debugger debugger = Debugger.open(Source.of(recordFromSecondFrame("guest.gtrace")), PROFILE)) {
            TraceIndex index = debugger.index();
            index.await(Integer.MAX_VALUE);
            for (long step : index.search(1, "triangleCMD")) {
                debugger.edit(step, step % 2 == 0 ? Edit.OFF : null);
            }
            debugger.save(Files.newOutputStream(saved), OutputFormat.JSONL);

            short[] edited =
                    debugger.replay(PROFILE).picture(index.lastCall(1), null).color();
            assertThat(Arrays.mismatch(Traces.render(saved, PROFILE).get(1), edited))
                    .isEqualTo(-1);
            assertThat(Arrays.mismatch(Traces.render(STREAM, PROFILE).get(2), edited))
                    .isNotNegative();
            assertThat(Files.readAllLines(saved))
                    .filteredOn(line -> line.contains("\"expect\""))
                    .hasSize(1);
        }
    }

    @Test
    void aDamagedStateIsRefusedByTheTracesName() throws IOException {
        Path trace = folder.resolve("damaged.gtrace");
        CardWrites writes = new CardWrites();
        writes.add(new CardAccess.Restore(new byte[99]));
        writes.add(RegisterFrame.newRun().access(0));
        try (RegisterWriter writer = OutputFormat.GTRACE.registerWriter(
                Files.newOutputStream(trace), DeviceOptions.defaults().board())) {
            writes.copyTo(writer);
        }
        for (ThrowingCallable use : List.<ThrowingCallable>of(
                () -> Debugger.open(Source.of(trace), PROFILE).close(),
                () -> SinglePass.history(Source.of(trace), PROFILE, 0, 0, 0))) {
            assertThatThrownBy(use).isInstanceOf(IOException.class).hasMessageStartingWith(trace + ": restore: ");
        }
    }

    private Path recordFromSecondFrame(String name) throws IOException {
        Path file = folder.resolve(name);
        try (RegisterReader reader = (RegisterReader) TraceFiles.open(STREAM)) {
            DeviceOptions options = new DeviceOptions(reader.board(), PROFILE, 1);
            try (CardRecorder card = new CardRecorder(Card.open(options), options)) {
                CardPlayer.start(card);
                for (CardWrites writes = new CardWrites(); reader.read(writes) && card.frames() < 3; writes.clear()) {
                    writes.play(card, 0, writes.size());
                    if (writes.endsFrame() && card.frames() == 1) {
                        card.start(file);
                        card.note("second frame");
                    }
                }
            }
        }
        return file;
    }
}
