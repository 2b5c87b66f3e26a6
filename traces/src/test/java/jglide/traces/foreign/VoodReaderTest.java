package jglide.traces.foreign;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jglide.api.Board;
import jglide.traces.RegisterReader;
import jglide.traces.TraceException;
import jglide.traces.card.CardWrites;
import jglide.traces.card.Remark;
import jglide.traces.format.TraceFiles;
import org.junit.jupiter.api.Test;

class VoodReaderTest {
    private record Entry(int kind, int address, int value, int repeats) {}

    @Test
    void writesAreRepeatedAndEachSwapEndsAFrame() throws IOException {
        byte[] stream = stream(
                new Entry(0, 0x110, 1, 0),
                new Entry(0x300 | 3, 0x400002, 2, 2),
                new Entry(6, 0, 0, -1),
                new Entry(2, 0x400128, 3, 1),
                new Entry(4, 0x800128, 4, 1),
                new Entry(0, 0x200528, 0, 2));

        assertThat(String.join(" ", play(stream)))
                .isEqualTo("110=1 400002:2 400002:2 400128=3 800128=4 200528=0 frame 200528=0 frame");
    }

    @Test
    void aStreamThatBeginsMidGameSaysSoOnce() throws IOException {
        Entry swap = new Entry(0, 0x128, 0, 1);

        assertThat(notes(stream(swap, swap)))
                .singleElement()
                .asString()
                .contains("begins mid-game without the card's state");
        assertThat(notes(stream(new Entry(0, 0x214, 0xA0, 1), swap))).isEmpty();
    }

    private static List<String> notes(byte[] stream) throws IOException {
        CardWrites writes = new CardWrites();
        try (RegisterReader reader = open(stream)) {
            while (reader.read(writes)) {}
        }
        return writes.remarks().stream().map(Remark::note).toList();
    }

    @Test
    void theHeaderGivesTheBoard() throws IOException {
        assertThat(open(stream()).board()).isEqualTo(new Board(4, 2, 1));
    }

    @Test
    void faultsAreNamedWithTheirEntry() {
        byte[] two = stream(new Entry(0, 0, 0, 1), new Entry(0, 0, 0, 1));
        byte[] newer = stream();
        newer[4] = 9;

        assertRefused(Arrays.copyOf(two, 40), "s: header: the file is cut off");
        assertRefused(newer, "s: header: version 9 is unknown; jglide reads 1");
        assertRefused(stream(new Entry(0, 0, 0, -1)), "s: entry 1: it repeats 4294967295 times; the limit is 1048576");
    }

    @Test
    void otherCardsAreRefusedByName() {
        byte[] banshee = stream();
        banshee[8] = 3;

        assertRefused(banshee, "s: header: this was captured on a Banshee; jglide is a Voodoo 1");
        assertRefused(
                stream(new Entry(5, 0x200000, 0, 1)),
                "s: entry 1: it writes to the command FIFO of a Voodoo 2; jglide is a Voodoo 1");
    }

    @Test
    void aCutOffStreamGivesItsFramesAndSaysSo() throws IOException {
        byte[] whole = stream(new Entry(0, 0x128, 0, 1), new Entry(0, 0x110, 1, 1));
        whole[44] = 2;
        String warning = "the capture is cut off at entry 2, after 1 whole frame";

        assertThat(play(whole)).containsExactly("128=0", "frame", "110=1");
        assertThat(play(Arrays.copyOf(whole, whole.length - 1))).containsExactly("128=0", "frame", warning);
        assertThat(play(Arrays.copyOf(whole, whole.length - 24))).containsExactly("128=0", "frame", warning);
    }

    @Test
    void aVideoModeMarkerHasSixWordsOrEight() throws IOException {
        ByteArrayOutputStream stream = new ByteArrayOutputStream();
        stream.writeBytes(stream(new Entry(12, 0, 0, 1), new Entry(11, 0, 0, 1), new Entry(12, 640, 480, 60)));
        stream.writeBytes(new byte[8]);
        stream.write(stream(new Entry(0, 0x110, 1, 1)), 64, 24);

        assertThat(play(stream.toByteArray())).containsExactly("110=1");
    }

    private static void assertRefused(byte[] stream, String message) {
        assertThatExceptionOfType(TraceException.class)
                .isThrownBy(() -> play(stream))
                .withMessage(message);
    }

    private static RegisterReader open(byte[] stream) throws IOException {
        return (RegisterReader) TraceFiles.open(new ByteArrayInputStream(stream), "s");
    }

    private static List<String> play(byte[] stream) throws IOException {
        List<String> log = new ArrayList<>();

        try (RegisterReader reader = open(stream)) {
            for (CardWrites writes = new CardWrites(); reader.read(writes); writes.clear()) {
                for (int i = 0; i < writes.size(); i++) {
                    log.add("%x%s%d".formatted(writes.address(i), writes.isNarrow(i) ? ":" : "=", writes.value(i)));
                }
                if (writes.endsFrame()) {
                    log.add("frame");
                }
            }
            if (reader.cutOff() != null) {
                log.add(reader.cutOff());
            }
        }
        return log;
    }

    private static byte[] stream(Entry... entries) {
        ByteBuffer bytes = ByteBuffer.allocate(64 + 24 * entries.length).order(ByteOrder.LITTLE_ENDIAN);
        bytes.putInt(0x564F4F44)
                .putInt(1)
                .putInt(0)
                .putInt(4)
                .putInt(1)
                .putInt(2)
                .position(64);
        for (Entry entry : entries) {
            bytes.putLong(0)
                    .putInt(entry.kind)
                    .putInt(entry.address)
                    .putInt(entry.value)
                    .putInt(entry.repeats);
        }
        return bytes.array();
    }
}
