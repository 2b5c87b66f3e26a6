package jglide.tools.cli;

import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.traces.play.BackendChoice;
import picocli.CommandLine.Option;

/** The options that choose what draws a trace. */
sealed class BackendOptions permits ScaledBackendOptions {
    static final String PROFILE = "Whose pixels: voodoo1 (default) or dosbox-x.";
    static final String THREADS = "Threads that draw. Default: one per core, up to 8.";
    static final String BACKEND = "What draws: voodoo1-sw (default) or native:PATH.";

    @Option(names = "--profile", paramLabel = "P", description = PROFILE)
    Profile profile = Profile.VOODOO1;

    @Option(names = "--threads", paramLabel = "N", description = THREADS)
    int threads = DeviceOptions.defaults().threads();

    @Option(names = "--backend", paramLabel = "NAME", description = BACKEND)
    String backend = Device.DEFAULT_BACKEND;

    DeviceOptions forBoard(Board board) {
        Range.require("--threads", threads, 1, DeviceOptions.MAX_THREADS);
        return new DeviceOptions(board, profile, threads);
    }

    BackendChoice renderer() {
        return new BackendChoice(backend, forBoard(Board.STANDARD));
    }

    Device open(Board board) {
        return Device.open(backend, forBoard(board));
    }

    boolean isSoftware() {
        return backend.equals(Device.DEFAULT_BACKEND);
    }

    /** Returns the profile for looking inside the card, which only the software one allows. */
    Profile profileToInspect() {
        if (!isSoftware()) {
            throw new IllegalArgumentException("only the backend " + Device.DEFAULT_BACKEND + " can be looked into");
        }
        return forBoard(Board.STANDARD).profile();
    }
}
