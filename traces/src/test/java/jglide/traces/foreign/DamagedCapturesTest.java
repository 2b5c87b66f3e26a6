package jglide.traces.foreign;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import jglide.traces.Call;
import jglide.traces.Fixtures;
import jglide.traces.Invocation;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceException;
import jglide.traces.foreign.Captures.Read;
import org.junit.jupiter.api.Test;

/** Whatever happens to a capture's bytes, it is refused in one line, or gives calls that our own format can hold. */
class DamagedCapturesTest {
    private static final int ROUNDS = Integer.getInteger("rounds", 600);

    @Test
    void damageNeverCrashesAReader() throws IOException {
        Read sample = oneOfEachCall();
        List<byte[]> files = new ArrayList<>(ApitraceReaderTest.compressions(ApitraceWriter.of(sample)));
        files.add(ApitraceWriter.of(sample).plain());
        files.add(VglcWriter.of(sample.calls()).finish());
        int refused = 0;
        for (int seed = 0; seed < ROUNDS; seed++) {
            try {
                Fixtures.binary(Captures.read(damage(files.get(seed % files.size()), new Random(seed)))
                        .entries());
            } catch (TraceException e) {
                assertThat(e.getMessage())
                        .as("seed %d", seed)
                        .startsWith("t")
                        .doesNotContain("\n", "null", "Exception");
                refused++;
            } catch (IOException | RuntimeException e) {
                throw new AssertionError("seed " + seed, e);
            }
        }
        assertThat(refused).isBetween(ROUNDS / 10, ROUNDS - ROUNDS / 10);
    }

    private static byte[] damage(byte[] file, Random random) {
        byte[] copy = Arrays.copyOf(file, random.nextInt(4) == 0 ? 1 + random.nextInt(file.length) : file.length);
        for (int left = 1 + random.nextInt(4); left > 0; left--) {
            copy[random.nextInt(copy.length)] =
                    (byte) (random.nextBoolean() ? random.nextInt(17) - 1 : random.nextInt());
        }
        return copy;
    }

    private static Read oneOfEachCall() throws IOException {
        TraceBuffer entries = new TraceBuffer();
        Set<Call> seen = EnumSet.noneOf(Call.class);
        Read feature = null;
        for (String name : List.of("12-primitives", "15-texture-memory", "16-utilities")) {
            feature = Captures.feature(name);
            for (Invocation call : feature.calls()) {
                if (!seen.contains(call.call()) && VglcWriter.of(List.of(call)).finish().length < 1500) {
                    seen.add(call.call());
                    call.appendTo(entries);
                }
            }
        }
        return new Read(feature.board(), entries, null);
    }
}
