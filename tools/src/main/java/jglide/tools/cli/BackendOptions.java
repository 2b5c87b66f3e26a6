package jglide.tools.cli;

import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.tools.card.StreamCard;
import jglide.traces.Renderer;
import jglide.traces.TraceException;
import picocli.CommandLine.Option;

/** The options that choose what draws a trace. */
final class BackendOptions {
    @Option(names = "--profile", paramLabel = "P", description = "Whose pixels: voodoo1 (default) or dosbox-x.")
    Profile profile = Profile.VOODOO1;

    @Option(names = "--threads", paramLabel = "N", description = "Threads that draw. Default: one per core, up to 8.")
    int threads = DeviceOptions.defaults().threads();

    @Option(names = "--backend", paramLabel = "NAME", description = "What draws. Default: voodoo1-sw.")
    String backend = Device.DEFAULT_BACKEND;

    DeviceOptions forBoard(Board board) {
        return new DeviceOptions(board, profile, threads);
    }

    Renderer renderer() {
        return new Renderer(backend, forBoard(Board.STANDARD));
    }

    Device open(Board board) {
        return Device.open(backend, forBoard(board));
    }

    StreamCard openCard(Board board, String stream) throws TraceException {
        if (!backend.equals(Device.DEFAULT_BACKEND)) {
            throw new TraceException(stream, "only the backend " + Device.DEFAULT_BACKEND + " plays register streams");
        }
        return new StreamCard(forBoard(board));
    }
}
