package jglide.tools.bench;

import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/**
 * What a {@link Benchmark} measured.
 *
 * @param frames the timed frames of one pass
 * @param passes the timed passes
 * @param msPerFrame the mean frame of the median pass
 * @param slowestFrame the slowest frame of all passes, as a multiple of the median frame
 * @param hardestFrame the same, but with each frame at its median over the passes: what other threads took is left out
 * @param bytesPerFrame the heap that all threads allocated for a frame, in the median pass
 */
public record Figures(
        int frames, int passes, double msPerFrame, double slowestFrame, double hardestFrame, long bytesPerFrame) {
    /** Takes, for each pass, the nanoseconds of its frames and the bytes that it allocated. */
    static Figures of(List<long[]> passes, List<Long> allocated) {
        int frames = passes.getFirst().length;
        double pass =
                median(passes.stream().mapToDouble(nanos -> Arrays.stream(nanos).sum()));
        double usual = Math.max(1, median(all(passes)));
        double hardest = IntStream.range(0, frames)
                .mapToDouble(frame -> median(passes.stream().mapToDouble(nanos -> nanos[frame])))
                .max()
                .orElseThrow();
        double bytes = median(allocated.stream().mapToDouble(Long::doubleValue));
        return new Figures(
                frames,
                passes.size(),
                pass / frames / 1e6,
                all(passes).max().orElseThrow() / usual,
                hardest / usual,
                Math.round(bytes / frames));
    }

    private static DoubleStream all(List<long[]> passes) {
        return passes.stream().flatMapToLong(Arrays::stream).asDoubleStream();
    }

    private static double median(DoubleStream values) {
        double[] sorted = values.sorted().toArray();
        return (sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2;
    }
}
