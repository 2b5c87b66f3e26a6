package jglide.traces.record;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import jglide.api.Card;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.constants.Buffer;
import jglide.api.register.Address;
import jglide.api.register.LfbMode;
import jglide.api.register.Register;
import jglide.traces.EntryCursor;
import jglide.traces.Player;
import jglide.traces.RegisterReader;
import jglide.traces.RegisterWriter;
import jglide.traces.Selection;
import jglide.traces.TraceReader;
import jglide.traces.TraceWriter;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;
import jglide.traces.card.Remark;
import jglide.traces.edit.Trimmer;
import jglide.traces.edit.Updater;
import jglide.traces.expect.Expectation;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceFiles;
import jglide.traces.format.TraceSource;
import jglide.traces.inspect.CallDiff;
import jglide.traces.inspect.PictureDiff;
import jglide.traces.play.BackendChoice;
import jglide.traces.play.CardPlayer;
import jglide.traces.play.Playthrough;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Records a reference stream as a guest's accesses, and uses the recordings as traces of calls are used. */
class CardRecorderTest {
    private static final Path FEATURES = Path.of("src/test/resources/reference/features");
    private static final Path STREAM = FEATURES.resolve("registers/14-lfb.vood.gz"),
            CALLS = FEATURES.resolve("14-lfb.jsonl.gz");
    private static final DeviceOptions OPTIONS = DeviceOptions.defaults().withThreads(1);
    private static final BackendChoice BACKEND = new BackendChoice(Device.DEFAULT_BACKEND, OPTIONS);

    private final CardWrites guest = new CardWrites();
    private List<Expectation> known;

    @TempDir
    Path folder;

    @BeforeEach
    void readTheGuest() throws IOException {
        try (RegisterReader stream = (RegisterReader) TraceFiles.open(STREAM)) {
            while (stream.read(guest)) {}
        }
        known = frames(CALLS, BACKEND);
    }

    @ParameterizedTest
    @ValueSource(strings = {"guest.gtrace", "guest.jsonl"})
    void aRecordingFromPowerOnHasTheKnownFrames(String name) throws IOException {
        Path file = record(name, Selection.ALL);

        assertThat(frames(file, BACKEND)).isEqualTo(known);
        assertThat(expectations(file)).isEqualTo(known);
    }

    @Test
    void tracesMayStartMidFrameAndOverlap() throws IOException {
        Path early = folder.resolve("early.gtrace"), late = folder.resolve("late.gtrace");
        int third = guest.size() / 3, first, second;
        try (CardRecorder card = new CardRecorder(Card.open(OPTIONS), OPTIONS)) {
            CardPlayer.start(card);
            guest.play(card, 0, third);
            first = (int) card.frames();
            try (Closeable _ = card.start(early)) {
                guest.play(card, third, 2 * third);
                second = (int) card.frames();
                Closeable _ = card.start(late);
                guest.play(card, 2 * third, guest.size());
            }
        }

        assertThat(frames(early, BACKEND)).isEqualTo(known.subList(first, known.size()));
        assertThat(frames(late, BACKEND)).isNotEmpty().isEqualTo(known.subList(second, known.size()));
    }

    @Test
    void selectedFramesStandAlone() throws IOException {
        assertThat(frames(record("some.gtrace", Selection.parse("0,2")), BACKEND))
                .containsExactly(known.get(0), known.get(2));
    }

    @Test
    void framesThatNeverComeLeaveAnEarlierFileAlone() throws IOException {
        Path file = Files.writeString(folder.resolve("earlier.gtrace"), "earlier");

        assertThatThrownBy(() -> record("earlier.gtrace", Selection.parse("900")))
                .hasMessageContaining("ended before frame 900");
        assertThat(file).hasContent("earlier");
    }

    @Test
    void aRestoredStateAndMaskedWritesAreRecorded() throws IOException {
        Path file = folder.resolve("restored.gtrace");
        try (CardRecorder card = CardRecorder.open(file, Card.open(OPTIONS), OPTIONS)) {
            CardPlayer.start(card);
            guest.play(card, 0, guest.size() / 2);
            CardAccess saved = CardAccess.Restore.of(card);
            card.reset();
            saved.apply(card);
            card.write32(Address.of(Register.LFB_MODE), LfbMode.WRITE_BUFFER.of(1));
            Random random = new Random(1);
            for (int i = 0; i < 2000; i++) {
                card.write(
                        Address.LFB + random.nextInt(1200),
                        random.nextInt(),
                        random.nextBoolean() ? 0xFFFF0000 : random.nextInt());
            }
            card.write16(Address.of(Register.SWAPBUFFER_CMD), 0);
        }

        assertThat(frames(file, BACKEND)).isEqualTo(expectations(file)).last().isNotIn(known);
    }

    @Test
    void aFailingWriterLeavesTheHostRunning() throws IOException {
        Path file = folder.resolve("closed.gtrace");
        try (CardRecorder card = new CardRecorder(Card.open(OPTIONS), OPTIONS)) {
            OutputStream stream = Files.newOutputStream(file);
            Closeable trace = card.start(OutputFormat.GTRACE.liveRegisterWriter(stream, OPTIONS.board()));
            stream.close();
            CardPlayer.start(card);
            guest.play(card, 0, guest.size());

            assertThat(card.frames()).isEqualTo(known.size());
            assertThatThrownBy(trace::close).hasMessageStartingWith("the recording stops in frame 0");
        }
    }

    @Test
    void aStreamIsGivenChecksumsAndTrimmed() throws IOException {
        Path checked = folder.resolve("checked.gtrace"), trimmed = folder.resolve("trimmed.gtrace");
        try (TraceReader reader = TraceFiles.open(STREAM);
                TraceWriter writer = OutputFormat.GTRACE.writer(Files.newOutputStream(checked), reader)) {
            assertThat(Updater.update(reader, BACKEND.underOtherProfile(), writer)
                            .added())
                    .isEqualTo(known.size());
        }

        Trimmer.Result result = new Trimmer(TraceSource.of(checked), BACKEND)
                .trim(Selection.parse("0,2"), OutputFormat.GTRACE, Files.newOutputStream(trimmed));

        assertThat(result.frames()).isEqualTo(2);
        assertThat(frames(trimmed, BACKEND)).containsExactly(known.get(0), known.get(2));
        assertThat(frames(trimmed, BACKEND.underOtherProfile())).hasSize(2);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aLateFrameIsTrimmedRightWhetherOrNotOldTrianglesShowInIt(boolean cleared) throws IOException {
        Path file = folder.resolve("late.gtrace"), trimmed = folder.resolve("trimmed.gtrace");
        int swap = Address.of(Register.SWAPBUFFER_CMD);
        try (CardRecorder card = CardRecorder.open(file, Card.open(OPTIONS), OPTIONS);
                RegisterReader stream =
                        (RegisterReader) TraceFiles.open(FEATURES.resolve("registers/03-gouraud.vood.gz"))) {
            new CardPlayer(card, OPTIONS.profile(), "t").play(stream, new Player.Listener() {});
            for (int frame = 0; frame < 6; frame++) {
                card.write32(cleared ? Address.of(Register.FASTFILL_CMD) : Address.of(Register.NOP_CMD), 0);
                card.write32(swap, 0);
            }
        }
        List<Expectation> whole = expectations(file);

        new Trimmer(TraceSource.of(file), BACKEND)
                .trim(
                        Selection.parse(Integer.toString(whole.size() - 1)),
                        OutputFormat.GTRACE,
                        Files.newOutputStream(trimmed));

        assertThat(frames(trimmed, BACKEND)).containsExactly(whole.getLast());
    }

    @Test
    void diffFindsTheWriteThatChangedAndTheTriangleThatShowsIt() throws IOException {
        Path stream = FEATURES.resolve("registers/03-gouraud.vood.gz"), changed = folder.resolve("changed.gtrace");
        int startRed = Address.of(Register.START + Register.FLOAT);
        long number = -1;
        try (TraceReader reader = TraceFiles.open(stream);
                RegisterWriter writer =
                        OutputFormat.GTRACE.registerWriter(Files.newOutputStream(changed), reader.board())) {
            for (EntryCursor cursor = EntryCursor.of(reader); cursor.next(); ) {
                if (number < 0
                        && cursor.action() instanceof CardAccess.Write write
                        && (write.address() & 0x3FC) == startRed) {
                    number = cursor.callNumber();
                    CardWrites other = new CardWrites();
                    other.add(write.address(), Float.floatToIntBits(Float.intBitsToFloat(write.value()) + 64), -1);
                    other.copyTo(writer);
                } else {
                    cursor.copyTo(writer);
                }
            }
        }
        List<CallDiff.Change> changes = new ArrayList<>();

        try (TraceReader a = TraceFiles.open(stream);
                TraceReader b = TraceFiles.open(changed)) {
            CallDiff.compare(a, b, Selection.ALL, changes::add);
        }
        PictureDiff.Parting parting = compare(stream, changed).parting();

        assertThat(changes)
                .singleElement()
                .extracting(change -> change.added().getFirst().number())
                .isEqualTo(number);
        assertThat(parting.first().toString()).contains("triangleCMD");
        assertThat(parting.first().number()).isBetween(number, number + 40);
        assertThat(parting.pixels().buffer()).isEqualTo(Buffer.GR_BUFFER_BACKBUFFER);
        assertThat(compare(STREAM, CALLS).differing()).isZero();
    }

    private static PictureDiff.Result compare(Path a, Path b) throws IOException {
        return PictureDiff.compare(
                new PictureDiff.Side(TraceSource.of(a), BACKEND),
                new PictureDiff.Side(TraceSource.of(b), BACKEND),
                Selection.ALL);
    }

    private Path record(String name, Selection frames) throws IOException {
        Path file = folder.resolve(name);
        try (CardRecorder card = CardRecorder.open(file, Card.open(OPTIONS), OPTIONS, frames)) {
            CardPlayer.start(card);
            guest.play(card, 0, guest.size());
            card.finish();
        }
        return file;
    }

    /** Returns the frames' checksums, once every expectation has held. */
    private static List<Expectation> frames(Path file, BackendChoice backend) throws IOException {
        List<Expectation> frames = new ArrayList<>();
        try (TraceReader reader = TraceFiles.open(file);
                Playthrough trace = new Playthrough(reader, "t", backend)) {
            while (trace.step()) {
                Expectation expected = trace.cursor().expectation();
                if (trace.cursor().endsFrame()) {
                    frames.add(trace.player().frameExpectation());
                } else if (expected != null && expected.appliesTo(backend.profile())) {
                    assertThat(trace.player().renew(expected)).isEqualTo(expected);
                }
            }
        }
        return frames;
    }

    private static List<Expectation> expectations(Path file) throws IOException {
        CardWrites writes = new CardWrites();
        try (RegisterReader reader = (RegisterReader) TraceFiles.open(file)) {
            while (reader.read(writes)) {}
        }
        return writes.remarks().stream().map(Remark::expectation).toList();
    }
}
