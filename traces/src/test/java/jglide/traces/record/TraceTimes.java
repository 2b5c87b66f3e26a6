package jglide.traces.record;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.Locale;
import java.util.stream.IntStream;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.Player;
import jglide.traces.TraceBuffer;
import jglide.traces.expect.Measure;
import jglide.traces.format.TraceSource;

/**
 * Measures what recording a trace and decoding that recording cost, beside playing it. Each frame counts with its best
 * time. It is no test; docs/trace-format.md says how to run it.
 */
public final class TraceTimes {
    private static final Duration DURATION = Duration.ofSeconds(40);

    private final Path recording = Files.createTempDirectory("jglide").resolve("times.gtrace");
    private final TraceBuffer entries;
    private final DeviceOptions options;

    /** The first entry of each frame, and then the first after the last frame. */
    private final int[] starts;

    private final long[] drawing, checking, recorded;
    private long decoding = Long.MAX_VALUE;

    private TraceTimes(CallReader reader) throws IOException {
        entries = reader.readAll();
        options = DeviceOptions.defaults().withBoard(reader.board());
        starts = IntStream.rangeClosed(0, entries.size())
                .filter(entry -> entry == 0 || entries.call(entry - 1) == Call.grBufferSwap)
                .toArray();
        drawing = new long[starts.length - 1];
        Arrays.fill(drawing, Long.MAX_VALUE);
        checking = drawing.clone();
        recorded = drawing.clone();
    }

    /** Takes the path of a trace of several frames. */
    public static void main(String[] arguments) throws IOException {
        try (CallReader reader = TraceSource.of(Path.of(arguments[0])).open()) {
            new TraceTimes(reader).run();
        }
    }

    private void run() throws IOException {
        try (Device device = Device.open(options)) {
            device.warmUp();
            for (long stop = System.nanoTime() + DURATION.toNanos(); System.nanoTime() < stop; ) {
                play(device.glide(), device, false, drawing);
                play(device.glide(), device, true, checking);
                try (Recorder recorder = Recorder.open(recording, device, options)) {
                    play(recorder, device, false, recorded);
                }
                decode();
            }
            System.out.printf(
                    Locale.ROOT,
                    "ms per frame: drawing %.3f, with checksums %.3f, recording %.3f, decoding %.3f; %d bytes%n",
                    perFrame(drawing),
                    perFrame(checking),
                    perFrame(recorded),
                    decoding / 1e6 / drawing.length,
                    Files.size(recording));
        } finally {
            Files.deleteIfExists(recording);
            Files.delete(recording.getParent());
        }
    }

    private void play(Glide glide, Device device, boolean checked, long[] best) {
        Player player = new Player(glide, device.display(), options.profile());
        for (int frame = 0; frame < best.length; frame++) {
            long start = System.nanoTime();
            player.execute(entries, starts[frame], starts[frame + 1]);
            if (checked) {
                player.observe(Measure.COLOR);
                player.observe(Measure.AUX);
            }
            best[frame] = Math.min(best[frame], System.nanoTime() - start);
        }
        glide.grGlideShutdown();
    }

    private void decode() throws IOException {
        long start = System.nanoTime();
        try (CallReader reader = TraceSource.of(recording).open()) {
            TraceBuffer some = new TraceBuffer();
            while (reader.read(some)) {
                some.clear();
            }
        }
        decoding = Math.min(decoding, System.nanoTime() - start);
    }

    /** Leaves out the first frame, which opens the window. */
    private static double perFrame(long[] nanos) {
        return Arrays.stream(nanos).skip(1).average().orElseThrow() / 1e6;
    }
}
