package jglide.tools.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jglide.tools.check.ScreenshotCheck;
import jglide.tools.check.TraceCheck;
import jglide.tools.image.MatchRules;
import jglide.traces.Selection;
import jglide.traces.inspect.Region;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code check} that compare frames with images. */
final class ScreenshotOptions {
    static final String REGION = "X,Y,W,H", IGNORE = "Leave this region of each frame out. May be repeated.";

    @Option(
            names = "--against",
            paramLabel = "IMAGE_OR_FOLDER",
            description = "Compare frames with screenshots (PNG, TGA, BMP) instead of expectations.")
    @Nullable
    Path against;

    @Option(names = "--ignore", paramLabel = REGION, description = IGNORE)
    private List<Region> ignored = new ArrayList<>();

    @Option(names = "--tolerance", paramLabel = "N", description = "How far each 8-bit channel may be off. Default: 0.")
    private int tolerance;

    @Option(names = "--rgb565", description = "Compare only the bits that a Voodoo stores.")
    private boolean rgb565Only;

    @Option(names = "--frames", paramLabel = "LIST", description = "Compare only these frames, from 0: 3,10-20,100-")
    private Selection frames = Selection.ALL;

    @Option(names = "--gamma", description = "Apply the gamma table before comparing.")
    private boolean gamma;

    void validate() {
        if (against == null && (!rules().equals(MatchRules.EXACT) || frames != Selection.ALL || gamma)) {
            throw new IllegalArgumentException("--ignore, --tolerance, --rgb565, --frames and --gamma need --against");
        }
        Range.require("--tolerance", tolerance, 0, 255);
    }

    /** Returns the check that these options ask for, of one trace alone or of several. */
    TraceCheck check(boolean alone) {
        return against == null
                ? TraceCheck.ofExpectations()
                : new ScreenshotCheck(against, rules(), frames, gamma, alone);
    }

    private MatchRules rules() {
        return new MatchRules(tolerance, rgb565Only, ignored);
    }
}
