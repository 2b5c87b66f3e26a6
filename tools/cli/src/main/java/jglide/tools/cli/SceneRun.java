package jglide.tools.cli;

import static jglide.tools.console.Plurals.count;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Locale;
import java.util.function.Function;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.tools.console.Exit;
import jglide.tools.scenes.Scene;
import jglide.traces.record.Recorder;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** The options that all scenes have, and one run of a scene under them. */
final class SceneRun {
    /** Takes each frame once it is shown. */
    interface Viewer<S> {
        void show(S scene, int frame, Display display) throws IOException;
    }

    private static final int DEFAULT_FRAMES = 120, MAX_FRAMES = 1_000_000;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "TRACE",
            description = TraceOutput.DESCRIPTION + " Without it, the scene is only drawn and timed.")
    @Nullable
    Path trace;

    @Mixin
    private TraceOutput output = new TraceOutput();

    @Option(names = "--frames", paramLabel = "N", description = "How many. Default: 120.")
    @Nullable
    Integer frames;

    @Option(names = "--seed", paramLabel = "N", description = "Chooses the generated art. Default: 1.")
    long seed = 1;

    @Mixin
    BackendOptions backend = new BackendOptions();

    int frameCount() {
        int count = frames == null ? DEFAULT_FRAMES : frames;
        Range.require("--frames", count, 1, MAX_FRAMES);
        return count;
    }

    /** Draws and records the scene, says so, and returns the exit status. */
    <S extends Scene> int play(
            Function<Glide, S> opener, Viewer<S> viewer, Subcommand command, @Nullable Path otherOutput)
            throws IOException {
        if (trace == null && command.isGiven("--format")) {
            throw new IllegalArgumentException("--format needs --out");
        }
        double rate = record(opener, viewer, command.stdout());
        String done = count(frameCount(), "frame");
        command.report(
                String.format(
                        Locale.ROOT,
                        "%s at %.1f frames a second",
                        trace == null ? "Drew " + done + ", without recording," : "Recorded " + done + " to " + trace,
                        rate),
                trace,
                otherOutput);
        return Exit.OK;
    }

    /** Draws and records the scene, and returns the frames per second after it was loaded. */
    <S extends Scene> double record(Function<Glide, S> opener, Viewer<S> viewer, OutputStream stdout)
            throws IOException {
        try (Device device = backend.open(Board.STANDARD)) {
            if (trace == null) {
                return draw(opener, viewer, device.glide(), device.display());
            }
            return output.write(trace, stdout, (format, stream) -> {
                try (Recorder recorder = new Recorder(
                        device.glide(), device.display(), backend.profile, format.liveWriter(stream, Board.STANDARD))) {
                    return draw(opener, viewer, recorder, device.display());
                }
            });
        }
    }

    private <S extends Scene> double draw(Function<Glide, S> opener, Viewer<S> viewer, Glide glide, Display display)
            throws IOException {
        int count = frameCount();
        try (S scene = opener.apply(glide)) {
            long start = System.nanoTime();
            for (int frame = 0; frame < count; frame++) {
                scene.draw(frame);
                viewer.show(scene, frame, display);
            }
            return count * 1e9 / (System.nanoTime() - start);
        }
    }
}
