package jglide.tools.cli;

import static jglide.tools.console.Plurals.count;

import java.io.IOException;
import java.nio.file.Path;
import jglide.tools.files.TraceInput;
import jglide.tools.image.FrameFiles;
import jglide.tools.play.Playback;
import jglide.tools.scenes.terrain.Terrain;
import jglide.tools.scenes.terrain.TerrainScene;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jglide demo}. */
@Command(description = "Draw a flight over generated terrain, write its frames and its trace, and check the trace.")
final class DemoCommand extends Subcommand {
    private static final int FRAMES = 24;

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            converter = Converters.NoStream.class,
            description = "Where the frames and the trace go. Default: out.")
    private Path folder = ReplayCommand.DEFAULT_FOLDER;

    @Mixin
    private BackendOptions backend = new BackendOptions();

    @Override
    int run() throws IOException {
        SceneRun run = new SceneRun();
        run.backend = backend;
        run.frames = FRAMES;
        Path trace = folder.toAbsolutePath().resolve("terrain.gtrace");
        run.trace = trace;
        FrameFiles files = new FrameFiles(folder.toAbsolutePath(), "terrain", false, false);
        try (files) {
            run.record(
                    glide -> new TerrainScene(glide, Terrain.generated(run.seed)),
                    (_, frame, display) -> files.write(frame, display),
                    stdout());
        }
        out().println("Wrote " + count(files.frames(), "frame") + " to " + files.pattern());
        out().println("Recorded their Glide calls. Replaying that trace, to check that it draws the same frames:");
        try (TraceInput input = input(trace);
                Playback playback = new Playback(input, backend.renderer())) {
            return playback.check(out(), (_, _) -> {});
        }
    }
}
