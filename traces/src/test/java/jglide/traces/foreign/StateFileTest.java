package jglide.traces.foreign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jglide.traces.RegisterReader;
import jglide.traces.TraceException;
import jglide.traces.card.CardWrites;
import jglide.traces.format.TraceFiles;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class StateFileTest {
    @TempDir
    Path folder;

    /** Each starts in the middle of a frame, so that its picture needs the buffers as well as the textures. */
    @ParameterizedTest
    @CsvSource({"18-everything, 1", "17-two-tmus, 2"})
    void aCaptureBegunMidGameGivesTheKnownFrames(String name, int firstFrame) throws IOException {
        capture(name, firstFrame);
        List<Integer> known = CaptureChecks.feature(name).knownFrames();

        assertThat(play(folder)).isEqualTo(known.subList(2 * firstFrame, known.size()));
    }

    @Test
    void theStreamsOwnNameOpensItsFolderAndAFaultyStateIsNamed() throws IOException {
        capture("01-clears", 2);
        Path state = folder.resolve("state.bin");
        byte[] bytes = Files.readAllBytes(state);

        assertThat(play(folder.resolve("trace.bin"))).isEqualTo(play(folder));
        assertRefused(state, Arrays.copyOf(bytes, bytes.length - 1), "the file is cut off");
        bytes[12] = 2;
        assertRefused(state, bytes, "this was captured on a Voodoo 2; jglide is a Voodoo 1");
        bytes[4] = 1;
        assertRefused(state, bytes, "version 1 is unknown; jglide, like SpinalVoodoo, reads 2");
    }

    private void assertRefused(Path state, byte[] bytes, String cause) throws IOException {
        Files.write(state, bytes);
        assertThatExceptionOfType(TraceException.class)
                .isThrownBy(() -> play(folder))
                .withMessage(state + ": " + cause);
    }

    private void capture(String name, int firstFrame) throws IOException {
        try (RegisterReader stream = (RegisterReader)
                        TraceFiles.open(CaptureChecks.FEATURES.resolve("registers/" + name + ".vood.gz"));
                TracingCard card = new TracingCard(stream.board())) {
            CardWrites frame = new CardWrites();
            for (int frames = 0; stream.read(frame); ) {
                if (frame.endsFrame()) {
                    int start = frames++ == firstFrame ? frame.size() * 3 / 4 : 0;
                    card.play(frame, 0, start);
                    if (start > 0) {
                        Files.write(folder.resolve("state.bin"), card.startCapture());
                    }
                    card.play(frame, start, frame.size());
                    frame.clear();
                }
            }
            Files.write(folder.resolve("trace.bin"), card.captured());
        }
    }

    private static List<Integer> play(Path capture) throws IOException {
        List<Integer> frames = new ArrayList<>();
        try (RegisterReader stream = (RegisterReader) TraceFiles.open(capture);
                TracingCard card = new TracingCard(stream.board())) {
            for (CardWrites writes = new CardWrites(); stream.read(writes); writes.clear()) {
                card.play(writes, 0, writes.size());
                if (writes.endsFrame()) {
                    frames.addAll(CaptureChecks.checksums(card.display()));
                }
            }
        }
        return frames;
    }
}
