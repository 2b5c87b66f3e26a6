package jglide.tools.cli;

import jglide.api.Board;
import jglide.api.DeviceOptions;
import picocli.CommandLine.Option;

/** The options that choose what draws a trace, for the commands that can also draw it larger. */
final class ScaledBackendOptions extends BackendOptions {
    static final String SCALE = "Draw a picture 2, 3 or 4 times as wide and high, beside the card's own.";

    @Option(names = "--scale", paramLabel = "N", description = SCALE)
    int scale = 1;

    @Override
    DeviceOptions forBoard(Board board) {
        Range.require("--scale", scale, 1, DeviceOptions.MAX_SCALE);
        return super.forBoard(board).withScale(scale);
    }
}
