package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import jglide.tools.image.FrameFiles;
import jglide.traces.Selection;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jglide replay}. */
@Command(
        description = "Replay a trace or register stream, and write frames as PNG.",
        footer = {
            "%nWithout --out, frames are written only for --frames, --gamma or --aux, to out.",
            "Exit status: 0 if played, 1 if --validate finds misuse, 2 on unusable input."
        })
final class ReplayCommand extends Subcommand {
    static final Path DEFAULT_FOLDER = Path.of("out");

    @Parameters(paramLabel = "TRACE", description = "A .jsonl or .vood file, gzipped or not.")
    private Path trace = Path.of("");

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            description = "Write frame N there, as NAME.N.png.")
    private @Nullable Path folder;

    @Option(names = "--frames", paramLabel = "LIST", description = "The frames to write, from 0: 3,10-20,100-")
    private @Nullable Selection frames;

    @Option(names = "--gamma", description = "Apply the gamma table, as the monitor would see it.")
    private boolean gamma;

    @Option(names = "--aux", description = "Also write the depth or alpha buffer, as NAME.N.aux.png.")
    private boolean aux;

    @Option(names = "--validate", description = "Report misuse that a real card would punish silently.")
    private boolean validate;

    @Mixin
    private BackendOptions backend = new BackendOptions();

    @Override
    int run() throws IOException {
        try (Playback playback = Playback.open(trace, backend, err())) {
            if (folder != null || frames != null || gamma || aux) {
                return writeFrames(playback);
            }
            int status = play(playback, (_, _) -> true);
            out().println("Replayed " + count(playback.frames(), "frame") + "; --out DIR would write each as PNG");
            return status;
        }
    }

    private int writeFrames(Playback playback) throws IOException {
        Selection selected = Objects.requireNonNullElse(frames, Selection.ALL);
        FrameFiles files = new FrameFiles(Objects.requireNonNullElse(folder, DEFAULT_FOLDER), stem(), gamma, aux);
        int status;
        try (files) {
            status = play(playback, (frame, display) -> {
                if (selected.contains(frame)) {
                    files.write(frame, display);
                }
                return validate || frame < selected.last();
            });
        }
        out().println("Wrote " + count(files.frames(), "frame") + " to " + files.pattern());
        if (frames != null) {
            frames.requireWithin(trace.toString(), "frame", playback.frames());
        }
        return status;
    }

    private int play(Playback playback, Playback.Viewer viewer) throws IOException {
        if (validate) {
            return playback.validate(out(), viewer);
        }
        playback.replay(viewer);
        return Exit.OK;
    }

    private String stem() {
        return String.valueOf(trace.getFileName()).replaceFirst("(?i)(\\.(jsonl|gtrace|vood))?(\\.gz)?$", "");
    }
}
