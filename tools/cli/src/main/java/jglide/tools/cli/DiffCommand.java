package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import jglide.api.Device;
import jglide.api.Profile;
import jglide.tools.console.Exit;
import jglide.tools.diff.CallListing;
import jglide.tools.diff.FrameListing;
import jglide.tools.files.TraceInput;
import jglide.tools.image.FrameFiles;
import jglide.traces.Selection;
import jglide.traces.inspect.PictureDiff;
import jglide.traces.inspect.Region;
import jglide.traces.play.BackendChoice;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** {@code jglide diff}. */
@Command(
        description = "Compare two traces, or one trace under two profiles or backends.",
        footer = {
            "%nOne trace alone is compared under both profiles. To look past the last column,",
            "which dosbox-x does not draw, add --ignore 639,0,1,480.",
            "Exit status: 0 if the same, 1 if they differ, 2 on unusable input."
        })
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "A", description = TraceInput.DESCRIPTION)
    private Path first = Path.of("");

    @Parameters(index = "1", arity = "0..1", paramLabel = "B", description = "The other trace. Default: A.")
    private @Nullable Path second;

    @Option(names = "--frames", paramLabel = "LIST", description = "Only these frames, from 0: 3,10-20,100-")
    private Selection frames = Selection.ALL;

    @Option(names = "--ignore", paramLabel = ScreenshotOptions.REGION, description = ScreenshotOptions.IGNORE)
    private List<Region> ignored = new ArrayList<>();

    @Option(
            names = {"-o", "--out"},
            paramLabel = "DIR",
            converter = Converters.NoStream.class,
            description = "Write a picture of each difference there, as NAME.N.diff.png.")
    private @Nullable Path folder;

    @Option(names = "--limit", paramLabel = "N", description = "How many differing calls to list. Default: 40.")
    private long limit = 40;

    @Mixin
    private BackendOptions backend = new BackendOptions();

    @Option(names = "--profile-b", paramLabel = "P", description = "The profile for B. Default: as for A.")
    private @Nullable Profile secondProfile;

    @Option(names = "--backend-b", paramLabel = "NAME", description = "What draws B. Default: voodoo1-sw.")
    private String secondBackend = Device.DEFAULT_BACKEND;

    @Override
    int run() throws IOException {
        Range.require("--limit", limit, 0, Integer.MAX_VALUE);
        BackendChoice left = backend.renderer();
        BackendChoice right = new BackendChoice(
                secondBackend, left.options().withProfile(Objects.requireNonNullElse(secondProfile, left.profile())));
        boolean oneTrace = second == null || second.equals(first);
        if (second == null && secondProfile == null && right.equals(left)) {
            right = left.underOtherProfile();
        }
        try (TraceInput a = input(first);
                TraceInput other = input(Objects.requireNonNullElse(second, first))) {
            TraceInput b = oneTrace ? a : other;

            // A file that is no trace is refused before anything is printed.
            a.rereadable().read().close();
            b.rereadable().read().close();
            out().println("--- " + a.name() + " under " + left);
            out().println("+++ " + b.name() + " under " + right);
            boolean same = oneTrace || new CallListing(limit, out()).compare(a, b, frames);
            try (FrameFiles files = folder == null ? null : new FrameFiles(folder, a.stem(), false, false)) {
                FrameListing listing = new FrameListing(ignored, files, a, out());
                PictureDiff.Result pictures = PictureDiff.compare(
                        new PictureDiff.Side(a, left), new PictureDiff.Side(b, right), frames, ignored, listing);
                if (oneTrace && pictures.cutOff() != null) {
                    a.warn(pictures.cutOff());
                }
                same &= listing.summarize(pictures);
                if (folder != null && pictures.differing() > 0) {
                    out().println("Pictures of the differences go to " + folder + ".");
                }
            }
            return same ? Exit.OK : Exit.MISMATCH;
        }
    }
}
