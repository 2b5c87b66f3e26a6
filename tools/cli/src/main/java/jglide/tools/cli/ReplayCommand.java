package jglide.tools.cli;

import static jglide.tools.console.Plurals.count;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Objects;
import jglide.api.Display;
import jglide.tools.console.Exit;
import jglide.tools.debugger.SinglePass;
import jglide.tools.files.Overwrites;
import jglide.tools.files.TraceInput;
import jglide.tools.image.Animation;
import jglide.tools.image.FrameFiles;
import jglide.tools.image.Pictures;
import jglide.tools.play.Playback;
import jglide.traces.Selection;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jglide replay}. */
@Command(
        description = "Replay a trace or register stream, and write frames as PNG or as an animation.",
        footer = {
            "%nWithout --out, frames are written only for --frames, --gamma or --aux, to out.",
            "Exit status: 0 if played, 1 if --validate finds misuse, 2 on unusable input."
        })
final class ReplayCommand extends Subcommand {
    private interface FrameWriter {
        void write(long frame, Display display) throws IOException;
    }

    static final Path DEFAULT_FOLDER = Path.of("out");

    @Parameters(paramLabel = "TRACE", description = TraceInput.DESCRIPTION)
    private Path trace = Path.of("");

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            converter = Converters.NoStream.class,
            description = "Write frame N there, as NAME.N.png. A .gif, .apng or .png file gets an animation.")
    private @Nullable Path folder;

    @Option(names = "--frames", paramLabel = "LIST", description = "The frames to write, from 0: 3,10-20,100-")
    private @Nullable Selection frames;

    @Option(names = "--gamma", description = "Apply the gamma table, as the monitor would see it.")
    private boolean gamma;

    @Option(names = "--aux", description = "Also write the depth or alpha buffer, as NAME.N.aux.png.")
    private boolean aux;

    @Option(names = "--fps", paramLabel = "N", description = "An animation's frames per second. Default: 30.")
    private int framesPerSecond = 30;

    @Option(names = "--validate", description = "Report misuse that a real card would punish silently.")
    private boolean validate;

    @Option(
            names = "--until-call",
            paramLabel = "N",
            description = "Write the picture after call N, as NAME.call.N.png.")
    private @Nullable Long untilCall;

    @Mixin
    private ScaledBackendOptions backend = new ScaledBackendOptions();

    @Override
    int run() throws IOException {
        if (isGiven("--fps") && (folder == null || !Animation.names(folder))) {
            throw new IllegalArgumentException("--fps needs an animation to write, as with -o FILE.gif");
        }
        if (untilCall != null) {
            return writePictureAfter(untilCall);
        }
        try (TraceInput input = input(trace);
                Playback playback = new Playback(input, backend.renderer())) {
            if (folder != null && Animation.names(folder)) {
                return animate(playback, input, folder);
            }
            if (folder != null || frames != null || gamma || aux) {
                return writeFrames(playback, input);
            }
            int status = play(playback, (_, _) -> true);
            out().println("Replayed " + count(playback.frames(), "frame") + "; --out DIR would write each as PNG");
            return status;
        }
    }

    private int writePictureAfter(long call) throws IOException {
        Range.requireIndex("--until-call", call);
        if (frames != null || validate || backend.scale != 1 || (folder != null && Animation.names(folder))) {
            throw new IllegalArgumentException(
                    "--until-call writes one picture to a folder, without --frames, --scale or --validate");
        }
        try (TraceInput input = input(trace)) {
            SinglePass.picture(input.source(), backend.profileToInspect(), call, display -> {
                FrameFiles files = new FrameFiles(
                        Objects.requireNonNullElse(folder, DEFAULT_FOLDER), input.stem() + ".call", gamma, aux);
                try (files) {
                    files.write(call, display);
                }
                out().println("Wrote the picture after call " + call + " to " + files.file(call));
            });
        }
        return Exit.OK;
    }

    private int writeFrames(Playback playback, TraceInput input) throws IOException {
        FrameFiles files = new FrameFiles(Objects.requireNonNullElse(folder, DEFAULT_FOLDER), input.stem(), gamma, aux);
        int status;
        try (files) {
            status = playSelected(playback, input, files::write);
        }
        out().println("Wrote " + count(files.frames(), "frame") + " to " + files.pattern());
        return status;
    }

    private int animate(Playback playback, TraceInput input, Path file) throws IOException {
        if (aux) {
            throw new IllegalArgumentException("--aux needs a folder to write to");
        }
        Range.require("--fps", framesPerSecond, 1, 1000);
        Overwrites.refuse(trace, file);
        try (Animation animation = Animation.create(file, framesPerSecond)) {
            int status = playSelected(playback, input, (_, display) -> {
                if (display.width() > 0 && display.height() > 0) {
                    animation.add(gamma ? Pictures.gammaCorrected(display) : Pictures.color(display));
                }
            });
            animation.commit();
            report("Wrote " + count(animation.frames(), "frame") + " to " + file, file);
            return status;
        }
    }

    private int playSelected(Playback playback, TraceInput input, FrameWriter writer) throws IOException {
        Selection selected = Objects.requireNonNullElse(frames, Selection.ALL);
        int status = play(playback, (frame, display) -> {
            if (selected.contains(frame)) {
                writer.write(frame, display);
            }
            return validate || frame < selected.last();
        });
        if (frames != null) {
            frames.requireWithin(input.name(), "frame", playback.frames());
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
}
