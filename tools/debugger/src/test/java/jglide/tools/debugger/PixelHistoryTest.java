package jglide.tools.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jglide.api.Profile;
import jglide.voodoo.inspect.Picture;
import jglide.voodoo.inspect.PixelEvent;
import jglide.voodoo.inspect.PixelEvent.Outcome;
import jglide.voodoo.inspect.PixelValue;
import jglide.voodoo.inspect.Reading;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Histories of random pixels of every feature trace and stream, against a card that nothing looks into. */
class PixelHistoryTest {
    private static final int FRAMES = 2, PIXELS = 4;
    private static final Pattern PRODUCT =
            Pattern.compile("⌊(?:(\\d+)|\\((\\d+) − (\\d+)\\)) × \\((\\d+) ([+−]) (\\d+)\\) / 256⌋");

    @ParameterizedTest
    @MethodSource("jglide.tools.debugger.Traces#features")
    void theLastValueIsTheRenderedPixel(Path trace) throws IOException {
        Random random = new Random(String.valueOf(trace.getFileName()).hashCode());
        Profile profile = random.nextBoolean() ? Profile.VOODOO1 : Profile.DOSBOX_X;
        List<short[]> frames = Traces.render(trace, profile);
        try (Debugger debugger = Debugger.open(Source.of(trace), profile)) {
            TraceIndex index = debugger.index();
            assertThat(index.await(Integer.MAX_VALUE).problem()).isNull();
            Replay replay = debugger.replay(profile);
            int events = 0;
            for (int frame : random.ints(FRAMES, 0, frames.size()).toArray()) {
                Picture picture = replay.picture(
                        index.firstCall(frame) + index.kinds(frame).size() - 1, null);
                assertThat(Arrays.mismatch(picture.color(), frames.get(frame)))
                        .as("frame %d", frame)
                        .isEqualTo(-1);
                for (int i = 0; i < PIXELS; i++) {
                    int place = busyPixel(picture, random);
                    PixelHistory history =
                            replay.history(frame, place % picture.width(), place / picture.width(), null);
                    verify(history, frames.get(frame)[place] & 0xFFFF);
                    events += history.events().size();
                }
            }
            assertThat(events).isPositive();
        }
    }

    /** Prefers a pixel that is not the background. */
    private static int busyPixel(Picture picture, Random random) {
        short[] colors = picture.color();
        return random.ints(20, 0, colors.length)
                .filter(place -> colors[place] != colors[0])
                .findFirst()
                .orElse(0);
    }

    private static void verify(PixelHistory history, int rendered) {
        assertThat(history.result().rgb565()).as("%s", history).isEqualTo(rendered);
        PixelValue last = null;
        for (PixelHistory.Event event : history.events()) {
            PixelEvent detail = event.detail();
            verify(detail, history);
            if (detail.buffer() == history.buffer()) {
                assertThat(last == null || last.rgb565() == detail.before().rgb565())
                        .as("no gap in %s", history)
                        .isTrue();
                last = detail.after();
            }
        }
        assertThat(last == null ? rendered : last.rgb565()).as("%s", history).isEqualTo(rendered);
    }

    private static void verify(PixelEvent event, PixelHistory history) {
        int color = event.before().rgb565(), aux = event.before().aux();
        for (Reading reading : event.readings()) {
            int value = reading.values().getFirst().intValue();
            if (reading.unit() == Reading.Unit.STORED) {
                color = reading.name().equals("colour") ? value : color;
                aux = reading.name().equals("aux") ? value : aux;
            } else if (reading.name().matches("[RGBA]")) {
                assertThat(evaluate(reading.text()))
                        .as("%s in %s", reading.text(), history)
                        .isEqualTo(value);
            }
        }
        if (event.kind() == PixelEvent.Kind.TRIANGLE) {
            assertThat(event.after()).as("the stages' values in %s", history).isEqualTo(new PixelValue(color, aux));
        }
        if (event.outcome() != Outcome.PASSED) {
            assertThat(event.after()).as("%s", history).isEqualTo(event.before());
        }
    }

    /** Works out a sum as it is written. */
    private static int evaluate(String text) {
        String sum = PRODUCT.matcher(text.substring(0, text.indexOf(" = "))).replaceAll(product -> {
            int[] n = IntStream.of(1, 2, 3, 4, 6)
                    .map(group -> product.group(group) == null ? 0 : Integer.parseInt(product.group(group)))
                    .toArray();
            return Integer.toString(
                    (n[0] + n[1] - n[2]) * (product.group(5).equals("+") ? n[3] + n[4] : n[3] - n[4]) >> 8);
        });
        Matcher clamped = Pattern.compile("(255 − )?clamp\\((.*)\\)").matcher(sum);
        int total = Stream.of((clamped.matches() ? clamped.group(2) : sum).split(" \\+ ", -1))
                .mapToInt(Integer::parseInt)
                .sum();
        return !clamped.matches()
                ? total
                : clamped.group(1) == null ? Math.clamp(total, 0, 255) : 255 - Math.clamp(total, 0, 255);
    }
}
