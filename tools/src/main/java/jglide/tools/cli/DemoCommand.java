package jglide.tools.cli;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import jglide.tools.image.FrameFiles;
import jglide.traces.samples.Samples;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jglide demo}. */
@Command(description = "Check the bundled terrain trace and write its frames as PNG.")
final class DemoCommand extends Subcommand {
    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            description = "Where the frames go. Default: out.")
    private Path folder = ReplayCommand.DEFAULT_FOLDER;

    @Mixin
    private BackendOptions backend = new BackendOptions();

    @Override
    int run() throws IOException {
        FrameFiles files = new FrameFiles(folder.toAbsolutePath(), "terrain", false, false);
        int status;
        try (files;
                InputStream sample = Samples.terrain();
                Playback playback = new Playback(sample, 0, "terrain", backend, err())) {
            status = playback.check(out(), (frame, display) -> {
                files.write(frame, display);
                return true;
            });
        }
        out().println("Wrote " + count(files.frames(), "frame") + " to " + files.pattern());
        return status;
    }
}
