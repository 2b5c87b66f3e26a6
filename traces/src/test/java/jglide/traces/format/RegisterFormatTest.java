package jglide.traces.format;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.api.Profile;
import jglide.api.register.Address;
import jglide.api.register.Register;
import jglide.traces.Call;
import jglide.traces.RegisterReader;
import jglide.traces.RegisterWriter;
import jglide.traces.Selection;
import jglide.traces.TraceException;
import jglide.traces.TraceFixtures;
import jglide.traces.TraceReader;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;
import jglide.traces.codec.Limits;
import jglide.traces.expect.Expectation;
import jglide.traces.expect.Measure;
import jglide.traces.inspect.Dump;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class RegisterFormatTest {
    static final Path FROZEN_TEXT = Path.of("src/test/resources/frozen/registers-1.jsonl");
    private static final Path FROZEN_BINARY = Path.of("src/test/resources/frozen/version-2.gtrace");
    private static final String HEADER = TraceFixtures.HEADER.replace("glide-trace", "register-trace");
    private static final int SWAP = Address.of(Register.SWAPBUFFER_CMD);

    static byte[] write(CardWrites writes, OutputFormat format) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try (RegisterWriter writer = format.registerWriter(out, Board.STANDARD)) {
            writes.copyTo(writer);
        }
        return out.toByteArray();
    }

    static CardWrites readSurely(byte[] file) {
        try {
            return read(file);
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }

    private static CardWrites read(byte[] file) throws IOException {
        CardWrites writes = new CardWrites();
        try (RegisterReader reader = open(file)) {
            while (reader.read(writes)) {}
        }
        return writes;
    }

    private static RegisterReader open(byte[] file) throws IOException {
        return (RegisterReader) TraceFiles.open(new ByteArrayInputStream(file), "t");
    }

    @Test
    void theFrozenSamplesHoldTheSameAccesses() throws IOException {
        for (Path frozen : List.of(FROZEN_TEXT, FROZEN_BINARY)) {
            assertThat(new String(write(read(Files.readAllBytes(frozen)), OutputFormat.JSONL), UTF_8))
                    .isEqualTo(Files.readString(FROZEN_TEXT));
        }
    }

    @ParameterizedTest
    @EnumSource
    void randomAccessesComeBackTheSame(OutputFormat format) throws IOException {
        CardWrites writes = random(format == OutputFormat.GTRACE ? 300_000 : 5000);

        CardWrites read = read(write(writes, format));

        assertThat(read.size()).isEqualTo(writes.size());
        assertThat(IntStream.range(0, writes.size()).filter(i -> !read.access(i).equals(writes.access(i))))
                .isEmpty();
        assertThat(read.remarks())
                .usingRecursiveFieldByFieldElementComparatorIgnoringFields("line")
                .isEqualTo(writes.remarks());
    }

    @Test
    void aStateLargerThanOneStringComesBack() throws IOException {
        CardWrites writes = new CardWrites();
        writes.add(new CardAccess.Restore(new byte[Limits.BLOB_BYTES + 5]));

        assertThat(read(write(writes, OutputFormat.JSONL)).access(0)).isEqualTo(writes.access(0));
    }

    @Test
    void aListingStartsAtASegmentWithTheRightNumbers(@TempDir Path folder) throws IOException {
        CardWrites writes = new CardWrites();
        for (int frame = 0; frame < 6; frame++) {
            writes.add(new CardAccess.Restore(new byte[6 << 20]));
            writes.add(SWAP, frame, -1);
        }
        Path file = Files.write(folder.resolve("long.gtrace"), write(writes, OutputFormat.GTRACE));
        Dump dump = new Dump(Selection.ALL, Selection.parse("11"));
        StringBuilder text = new StringBuilder();

        try (TraceReader reader = TraceFiles.open(file, dump::startsAfter)) {
            assertThat(reader.start().call()).isPositive();
            dump.write(reader, "t", text);
        }

        assertThat(text).hasToString("// frame 5\n11 swapbufferCMD[0x000128] = 0x00000005\n");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            {'write':'0x110'}                     | a line needs write with value or data
            {'write':'0x1000000','value':1}       | 'write' must be a whole number from 0 to 16777215
            {'write':0,'value':1,'value':2}       | 'value' is given twice
            {'write':'0x110','data':'AAAAAA=='}   | 'data' must be whole 32-bit words within
            {'write':'0x400000','data':'AAA='}    | 'data' must be whole 32-bit words within
            {'call':'grGlideInit'}                | this one has 'call'
            {'restore':'AAAA'}                    | 'restore' must be an array
            {'reset':false}                       | 'reset' must be true
            {'expect':{'color':'0'}}              | an expectation must follow a write to swapbufferCMD
            """)
    void aFaultIsNamedWithItsLine(String line, String cause) {
        assertThatThrownBy(() -> read((HEADER + line.replace('\'', '"')).getBytes(UTF_8)))
                .isInstanceOf(TraceException.class)
                .hasMessageStartingWith("t:2: ")
                .hasMessageContaining(cause);
    }

    private static CardWrites random(int count) {
        Random random = new Random(19);
        CardWrites writes = new CardWrites();
        for (int address = 0; writes.size() < count; ) {
            switch (random.nextInt(400)) {
                case 0 -> writes.add(new CardAccess.ConfigWrite(random.nextInt(), random.nextInt(), random.nextInt(5)));
                case 1 -> writes.add(new CardAccess.Reset());
                case 2 -> writes.add(new CardAccess.Restore(new byte[random.nextInt(9)]));
                case 3 -> writes.addNote("note " + writes.size(), 0);
                case 4 -> {
                    writes.add(SWAP, 0, -1);
                    writes.addExpectation(
                            new Expectation(Call.grBufferSwap, Profile.DOSBOX_X, Map.of(Measure.AUX, random.nextInt())),
                            0);
                }
                default -> {
                    address = random.nextInt(4) == 0
                            ? random.nextInt() >> random.nextInt(24) & -1 << random.nextInt(3)
                            : address + 4;
                    int[] masks = {-1, -1, -1, -1, 0xFFFF, 0xFFFF0000, random.nextInt()};
                    writes.add(address, random.nextInt() >> random.nextInt(32), masks[random.nextInt(masks.length)]);
                }
            }
        }
        return writes;
    }
}
