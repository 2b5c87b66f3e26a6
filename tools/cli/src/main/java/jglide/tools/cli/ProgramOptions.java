package jglide.tools.cli;

import java.util.List;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.bridge.Settings;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** A native program, and what draws for it. An option that is not given is taken from the environment. */
final class ProgramOptions {
    @Option(names = "--board", paramLabel = "F,T,M", description = "Frame buffer MB, TMUs, MB per TMU. Default: 2,1,2.")
    private @Nullable String board;

    @Option(names = "--profile", paramLabel = "P", description = BackendOptions.PROFILE)
    private @Nullable Profile profile;

    @Option(names = "--threads", paramLabel = "N", description = BackendOptions.THREADS)
    private @Nullable Integer threads;

    @Option(names = "--scale", paramLabel = "N", description = ScaledBackendOptions.SCALE)
    private @Nullable Integer scale;

    @Option(names = "--fullscreen", description = "Fill the screen with the picture, at 4:3.")
    private boolean fullScreen;

    @Option(names = "--backend", paramLabel = "NAME", description = BackendOptions.BACKEND)
    private @Nullable String backend;

    @Parameters(arity = "1..*", paramLabel = "PROGRAM", description = "The program and its arguments, after --.")
    List<String> command = List.of();

    /** Leaves all that follows the program's name to the program, even without {@code --}. */
    @Spec(Spec.Target.MIXEE)
    void endOptionsAtProgram(CommandSpec spec) {
        spec.parser().stopAtPositional(true);
    }

    Settings settings() {
        if (threads != null) {
            Range.require("--threads", threads, 1, DeviceOptions.MAX_THREADS);
        }
        if (scale != null) {
            Range.require("--scale", scale, 1, DeviceOptions.MAX_SCALE);
        }
        Settings inherited = Settings.of(System.getenv());
        DeviceOptions usual = inherited.options();
        return new Settings(
                backend == null ? inherited.backend() : backend,
                new DeviceOptions(
                        board == null ? usual.board() : Settings.board(board),
                        profile == null ? usual.profile() : profile,
                        threads == null ? usual.threads() : threads,
                        scale == null ? usual.scale() : scale),
                fullScreen || inherited.fullScreen(),
                inherited.recording());
    }
}
