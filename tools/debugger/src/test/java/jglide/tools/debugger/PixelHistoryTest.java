package jglide.tools.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jglide.api.Profile;
import jglide.voodoo.inspect.Picture;
import jglide.voodoo.inspect.PixelEvent;
import jglide.voodoo.inspect.PixelEvent.Outcome;
import jglide.voodoo.inspect.PixelValue;
import jglide.voodoo.inspect.Reading;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Histories of random pixels of every feature trace and stream, against a card that nothing looks into. */
class PixelHistoryTest {
    private static final int FRAMES = 2, PIXELS = 8;
    private static final Pattern FIXED = Pattern.compile("(\\S+)  0x(\\p{XDigit}+) in (\\d+)\\.(\\d+)");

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

    @Test
    void theLodOfATriangleWhoseTextureStandsStillIsShownWhole(@TempDir Path folder) throws IOException {
        PixelHistory history = SinglePass.history(Source.of(Traces.walls(folder)), Profile.VOODOO1, 0, 120, 120);

        assertThat(history.toString()).contains("-494  0xE1200 in 12.8");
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
            } else if (reading.text().matches(".* = -?\\d+")) {
                assertThat(new Calculator(reading.text().split(" = ", 2)[0]).sum())
                        .as("%s in %s", reading.text(), history)
                        .isEqualTo(value);
            }
            verifyBits(reading);
        }
        if (event.outcome() == Outcome.FAILED_DEPTH_TEST || event.outcome() == Outcome.STIPPLED) {
            assertThat(event.readings())
                    .as("%s", history)
                    .noneMatch(reading -> reading.unit().compareTo(Reading.Unit.FOG) >= 0);
        }
        if (event.kind() == PixelEvent.Kind.TRIANGLE) {
            assertThat(event.after()).as("the stages' values in %s", history).isEqualTo(new PixelValue(color, aux));
        }
        if (event.outcome() != Outcome.PASSED) {
            assertThat(event.after()).as("%s", history).isEqualTo(event.before());
        }
    }

    /** A fixed-point number's hexadecimal digits hold all of it. */
    private static void verifyBits(Reading reading) {
        Matcher fixed = FIXED.matcher(reading.text());
        if (fixed.matches()) {
            int unused = Long.SIZE - Integer.parseInt(fixed.group(3)) - Integer.parseInt(fixed.group(4));
            long bits = Long.parseUnsignedLong(fixed.group(2), 16) << unused;
            assertThat(fixed.group(1).startsWith("-") ? bits >> unused : bits >>> unused)
                    .as("%s", reading)
                    .isEqualTo(reading.values().getFirst());
        }
    }
}
