package jglide.tools.stress;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InterruptedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import jglide.api.Device;
import jglide.traces.CallReader;
import jglide.traces.Player;
import jglide.traces.TraceException;
import jglide.traces.format.OutputFile;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is left when writing cannot go on. The limit is there to end a hang. */
@EnabledOnOs(OS.LINUX)
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class InterruptionTest {
    private static final Path TERRAIN = Path.of("../../traces/src/test/resources/reference/scenes/terrain.jsonl.gz");
    private static final int UNUSABLE = 2, INTERRUPTED = 128 + 2, KILLED = 128 + 9;

    @TempDir
    private Path folder;

    static IntStream seeds() {
        return IntStream.range(0, Stress.size(3, 100));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void aKilledRecordingHoldsEveryFinishedFrame(int seed) throws Exception {
        Random random = new Random(seed);
        Path trace = folder.resolve("killed." + OutputFormat.values()[seed % 3]);
        long finished = random.nextInt(1, 200);
        try (Child game = new Child(Child.java(Game.class, trace))) {
            BufferedReader counts = game.process.inputReader();
            for (int frame = 0; frame < finished; frame++) {
                assertThat(counts.readLine()).isNotNull();
            }
            LockSupport.parkNanos(random.nextInt(20_000_000));
            // Unlike the process's own method, this leaves its output to be read.
            game.process.toHandle().destroyForcibly();
            finished += counts.lines().count();
            assertThat(game.process.waitFor()).isEqualTo(KILLED);
        }

        try (Device device = Device.open(Game.OPTIONS);
                CallReader reader = TraceSource.of(trace).open()) {
            Player player = new Player(device.glide(), device.display(), Game.OPTIONS.profile());
            try {
                player.play(reader, new Player.Listener() {});
            } catch (TraceException e) {
                assertThat(e).hasMessageContaining("cut off");
            }
            assertThat(player.tested()).isGreaterThanOrEqualTo(finished);
            assertThat(player.failed()).isZero();
        }
    }

    @Test
    void aTraceThatDoesNotFitLeavesTheEarlierOne() throws Exception {
        Path trace = Files.writeString(folder.resolve("a.jsonl"), "earlier");
        assertNoRoom(trace, Child.jglide("convert", TERRAIN, trace));
        assertNoRoom(trace, Child.jglide("scene", "dungeon", "--frames", 20, "--out", trace));
    }

    @Test
    void aFrameThatDoesNotFitLeavesTheEarlierOne() throws Exception {
        Path frame = Files.writeString(folder.resolve("terrain.0.png"), "earlier");
        assertNoRoom(frame, Child.jglide("replay", TERRAIN, "--frames", 0, "--out", folder));
    }

    @ParameterizedTest
    @ValueSource(strings = {"dump", "info"})
    void aFullStandardOutputIsAFailure(String command) throws Exception {
        Child.End end = Child.run(after("exec > /dev/full", Child.jglide(command, TERRAIN)));
        assertThat(end.status()).isEqualTo(UNUSABLE);
        assertThat(end.errors()).hasLineCount(1).contains("No space left");
    }

    @Test
    void aClosedPipeEndsACommandQuietly() throws Exception {
        try (Child dump = new Child(Child.jglide("dump", TERRAIN))) {
            assertThat(dump.process.inputReader().readLine()).isNotEmpty();
            dump.process.getInputStream().close();
            assertThat(dump.await()).isEqualTo(new Child.End(0, ""));
        }
    }

    @Test
    void ctrlCLeavesTheEarlierTrace() throws Exception {
        Path trace = Files.writeString(folder.resolve("a.gtrace"), "earlier");
        interrupt(2, Child.jglide("scene", "dungeon", "--frames", 1_000_000, "--out", trace));
        assertThat(files()).containsExactly(trace.toFile());
        assertThat(trace).hasContent("earlier");
    }

    @Test
    void ctrlCLeavesOnlyWholeFrames() throws Exception {
        for (int run = 0; run < Stress.size(1, 100); run++) {
            interrupt(3 + run % 20, Child.jglide("replay", TERRAIN, "--aux", "--out", folder));
            for (File file : files()) {
                assertThat(file.getName()).endsWith(".png");
                assertThat(ImageIO.read(file).getWidth()).isEqualTo(640);
                Files.delete(file.toPath());
            }
        }
    }

    @Test
    void noFileIsBegunWhileTheJvmEnds() throws Exception {
        assertThat(Child.run(Child.java(LateWriter.class, folder.resolve("late"))))
                .isEqualTo(new Child.End(0, ""));
        assertThat(files()).isEmpty();
    }

    /** Begins a file after the JVM has started to end, as a thread may that Ctrl-C has overtaken. */
    static final class LateWriter {
        static void main(String[] arguments) {
            Runtime.getRuntime()
                    .addShutdownHook(new Thread(() -> assertThatExceptionOfType(InterruptedIOException.class)
                            .isThrownBy(() -> OutputFile.create(Path.of(arguments[0])))));
        }
    }

    /**
     * A limit on the size of files fails a write as a full disk does, and needs no privilege. It leaves room for
     * libdeflate to be unpacked.
     */
    private void assertNoRoom(Path earlier, List<String> command) throws Exception {
        Child.End end = Child.run(after("ulimit -f 160", command));
        assertThat(end.status()).as(end.errors()).isEqualTo(UNUSABLE);
        assertThat(end.errors().lines().toList().getLast()).contains(earlier.toString(), "File too large");
        assertThat(files()).containsExactly(earlier.toFile());
        assertThat(earlier).hasContent("earlier");
    }

    /** Sends SIGINT once this many files have content. A test run in the background inherits that signal as ignored. */
    private void interrupt(int files, List<String> command) throws Exception {
        try (Child child = new Child(Child.words(List.of("env", "--default-signal=INT"), command.toArray()))) {
            while (files().stream().filter(file -> file.length() > 0).count() < files && child.process.isAlive()) {
                Thread.sleep(2);
            }
            Child.run(List.of("bash", "-c", "kill -INT " + child.process.pid()));
            Child.End end = child.await();
            assertThat(end.errors()).isEmpty();
            // On a busy machine, a short command may be done before the signal comes.
            assertThat(end.status()).isIn(INTERRUPTED, 0);
        }
    }

    private static List<String> after(String shellCommand, List<String> command) {
        return Child.words(List.of("bash", "-c", shellCommand + " && exec \"$@\"", "-"), command.toArray());
    }

    private List<File> files() throws IOException {
        try (Stream<Path> files = Files.list(folder)) {
            return files.map(Path::toFile).toList();
        }
    }
}
