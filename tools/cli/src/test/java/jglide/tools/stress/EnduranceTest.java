package jglide.tools.stress;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CyclicBarrier;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jglide.api.Device;
import jglide.traces.expect.FrameChecksums;
import jglide.traces.record.Recorder;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Long runs, many runs, and runs side by side. */
class EnduranceTest {
    private static final int INSTANCES = 8;

    @TempDir
    private Path folder;

    @Test
    void aLongRecordingIsMadeAndCheckedInFlatMemory() throws Exception {
        int tenth = Stress.size(200, 100_000);
        Path trace = folder.resolve("long.gtrace");
        List<Long> heap = new ArrayList<>();
        try (Device device = Device.open(Game.OPTIONS);
                Recorder recorder = Recorder.open(trace, device, Game.OPTIONS)) {
            Game game = new Game(recorder, 1);
            while (heap.size() < 10) {
                game.draw(tenth);
                heap.add(Stress.liveHeapKb());
            }
        }
        Stress.report(10 * tenth + " frames in " + Files.size(trace) + " bytes; KB of heap at each tenth: " + heap);
        // The writer remembers the textures of one segment, so the heap rises and falls.
        assertThat(heap.getLast() - heap.getFirst()).as("KB gained: %s", heap).isLessThan(16 << 10);
        assertThat(Child.run(Child.jglide("check", trace)).status()).isZero();
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void openingAndClosingLeavesNothing() throws IOException {
        int cycles = Stress.size(30, 10_000);
        cycle(0);
        Set<Thread> threads = Thread.getAllStackTraces().keySet();
        long heap = Stress.liveHeapKb(), mappings = mappings();

        for (int seed = 1; seed <= cycles; seed++) {
            cycle(seed);
            if (Stress.FULL && seed % 1000 == 0) {
                Stress.report(seed + " cycles gained " + (Stress.liveHeapKb() - heap) + " KB and "
                        + (mappings() - mappings) + " mappings");
            }
        }

        assertThat(openFiles()).noneMatch(file -> file.contains("cycle"));
        assertThat(Thread.getAllStackTraces().keySet()).isSubsetOf(threads);
        assertThat(Stress.liveHeapKb() - heap)
                .as("KB gained; one board has 4096")
                .isLessThan(4096);
    }

    @Test
    void eachOfEightInstancesDrawsWhatItWouldAlone() throws Exception {
        int frames = Stress.size(100, 10_000);
        CyclicBarrier together = new CyclicBarrier(INSTANCES);
        List<Callable<Integer>> games = IntStream.range(0, INSTANCES)
                .<Callable<Integer>>mapToObj(seed -> () -> checksum(seed, frames, together))
                .toList();
        List<Integer> alone = new ArrayList<>();
        for (int seed = 0; seed < INSTANCES; seed++) {
            alone.add(checksum(seed, frames, new CyclicBarrier(1)));
        }

        try (ExecutorService threads = Executors.newFixedThreadPool(INSTANCES)) {
            assertThat(threads.invokeAll(games).stream().map(Future::resultNow)).isEqualTo(alone);
        }
        assertThat(alone).doesNotHaveDuplicates();
    }

    private void cycle(int seed) throws IOException {
        try (Device device = Device.open(Game.OPTIONS.withThreads(1 + seed % 4));
                Recorder recorder = Recorder.open(folder.resolve("cycle.gtrace"), device, Game.OPTIONS)) {
            new Game(recorder, seed).draw(2);
        }
    }

    private static int checksum(int seed, int frames, CyclicBarrier start) throws Exception {
        start.await();
        try (Device device = Device.open(Game.OPTIONS)) {
            Game game = new Game(device.glide(), seed);
            FrameChecksums checksums = new FrameChecksums();
            int all = 0;
            for (int frame = 0; frame < frames; frame++) {
                game.draw(1);
                all = 31 * all + checksums.color(device.display());
            }
            return all;
        }
    }

    /** The JVM's own come and go, so this is a figure to read and not to test. */
    private static int mappings() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/maps")).size();
    }

    private static List<String> openFiles() throws IOException {
        List<String> files = new ArrayList<>();
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            for (Path descriptor : descriptors.toList()) {
                files.add(descriptor.toFile().getCanonicalPath());
            }
        }
        return files;
    }
}
