package jglide.traces.inspect;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.Invocation;
import jglide.traces.Selection;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceFixtures;
import jglide.traces.format.TraceFiles;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CallDiffTest {
    private static CallReader trace(List<Integer> colors) throws IOException {
        TraceBuffer entries = new TraceBuffer();
        colors.forEach(color -> Invocation.of(Call.grConstantColorValue, color).appendTo(entries));
        return TraceFiles.open(new ByteArrayInputStream(TraceFixtures.binary(entries)), "t")
                .calls("t");
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 6})
    void withoutTheReportedCallsBothTracesAreTheSame(int seed) throws IOException {
        Random random = new Random(seed);
        List<Integer> a = new ArrayList<>(random.ints(3000, 0, 50).boxed().toList()), b = new ArrayList<>(a);
        int edits = seed * seed * seed;
        for (int i = 0; i < edits; i++) {
            b.remove(/* index */ random.nextInt(b.size()));
            b.add(random.nextInt(b.size()), -1);
        }
        List<CallDiff.Change> changes = new ArrayList<>();
        try (CallReader first = trace(a);
                CallReader second = trace(b)) {
            CallDiff.compare(first, second, Selection.ALL, changes::add);
        }
        for (CallDiff.Change change : changes.reversed()) {
            change.removed().reversed().forEach(call -> a.remove(/* index */ (int) call.number()));
            change.added().reversed().forEach(call -> b.remove(/* index */ (int) call.number()));
        }
        assertThat(a).isEqualTo(b).hasSizeGreaterThanOrEqualTo(3000 - edits);
    }
}
