package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Path;
import jglide.api.Display;
import jglide.tools.image.FrameFiles;
import jglide.traces.Player;
import jglide.traces.TraceException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jglide replay}. */
@Command(name = "replay", description = "Replay a trace or register stream, and write its frames as PNG.")
final class ReplayCommand extends Subcommand {
    @Parameters(paramLabel = "TRACE", description = "A .jsonl or .vood file, gzipped or not.")
    private Path trace = Path.of("");

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            description = "Where NAME.N.png goes. Default: out.")
    private Path folder = Path.of("out");

    @Option(names = "--frames", paramLabel = "LIST", description = "The frames to write, from 0: 3,10-20,100-")
    private @Nullable Selection frames;

    @Option(names = "--gamma", description = "Apply the gamma table, as the monitor would see it.")
    private boolean gamma;

    @Option(names = "--aux", description = "Also write the depth or alpha buffer, as NAME.N.aux.png.")
    private boolean aux;

    @Mixin
    private BackendOptions backend = new BackendOptions();

    @Override
    int run() throws IOException {
        Selection selected = frames == null ? Selection.ALL : frames;
        try (Playback playback = Playback.open(trace, backend, err())) {
            FrameFiles files = new FrameFiles(folder, stem(trace), gamma, aux);
            try (files) {
                playback.play(new Player.Listener() {
                    @Override
                    public boolean frameShown(long frame, Display display) throws IOException {
                        if (selected.contains(frame)) {
                            files.write(frame, display);
                        }
                        return selected.continuesAfter(frame);
                    }
                });
            }
            out().println("Wrote " + count(files.frames(), "frame") + " to " + files.pattern());
            if (frames != null && frames.lastStart() >= playback.frames()) {
                throw new TraceException(
                        playback.name(),
                        "there is no frame " + frames.lastStart() + ": it has " + count(playback.frames(), "frame")
                                + ", counted from 0");
            }
            return Exit.OK;
        }
    }

    private static String stem(Path trace) {
        return String.valueOf(trace.getFileName()).replaceFirst("(?i)(\\.(jsonl|vood))?(\\.gz)?$", "");
    }
}
