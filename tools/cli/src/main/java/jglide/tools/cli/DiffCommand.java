package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import jglide.api.Device;
import jglide.api.Profile;
import jglide.api.constants.Buffer;
import jglide.traces.CallReader;
import jglide.traces.Selection;
import jglide.traces.inspect.CallDiff;
import jglide.traces.inspect.NumberedCall;
import jglide.traces.inspect.PictureDiff;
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
            "%nOne trace alone is compared under both profiles.",
            "Exit status: 0 if the same, 1 if they differ, 2 on unusable input."
        })
final class DiffCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "A", description = TraceInput.DESCRIPTION)
    private Path first = Path.of("");

    @Parameters(index = "1", arity = "0..1", paramLabel = "B", description = "The other trace. Default: A.")
    private @Nullable Path second;

    @Option(names = "--frames", paramLabel = "LIST", description = "Only these frames, from 0: 3,10-20,100-")
    private Selection frames = Selection.ALL;

    @Option(names = "--limit", paramLabel = "N", description = "How many differing calls to list. Default: 40.")
    private long limit = 40;

    @Mixin
    private BackendOptions backend = new BackendOptions();

    @Option(names = "--profile-b", paramLabel = "P", description = "The profile for B. Default: as for A.")
    private @Nullable Profile secondProfile;

    @Option(names = "--backend-b", paramLabel = "NAME", description = "What draws B. Default: voodoo1-sw.")
    private String secondBackend = Device.DEFAULT_BACKEND;

    private long removed, added, listed, listedFrame = -1;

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
            a.rereadable().open().close();
            b.rereadable().open().close();
            out().println("--- " + a.name() + " under " + left);
            out().println("+++ " + b.name() + " under " + right);
            boolean same = oneTrace || compareCalls(a, b);
            PictureDiff.Result pictures =
                    PictureDiff.compare(new PictureDiff.Side(a, left), new PictureDiff.Side(b, right), frames);
            if (oneTrace && pictures.cutOff() != null) {
                a.warn(pictures.cutOff());
            }
            same &= show(pictures);
            return same ? Exit.OK : Exit.MISMATCH;
        }
    }

    private boolean compareCalls(TraceInput a, TraceInput b) throws IOException {
        try (CallReader left = a.open();
                CallReader right = b.open()) {
            if (!left.board().equals(right.board())) {
                out().println("-" + left.board());
                out().println("+" + right.board());
            }
            CallDiff.compare(left, right, frames, change -> {
                removed += list('-', change.removed());
                added += list('+', change.added());
            });
            a.warnIfCutOff(left);
            b.warnIfCutOff(right);
            String unlisted = listed < removed + added ? "; --limit would list more than " + listed : "";
            out().println(
                            removed + added == 0
                                    ? "The calls are the same."
                                    : "Calls: " + removed + " only in A, " + added + " only in B" + unlisted + ".");
            return removed + added == 0 && left.board().equals(right.board());
        }
    }

    private int list(char sign, List<NumberedCall> calls) {
        for (int i = 0; i < calls.size() && listed < limit; i++, listed++) {
            if (calls.get(i).frame() != listedFrame) {
                listedFrame = calls.get(i).frame();
                out().println("@@ frame " + listedFrame);
            }
            out().println(sign + calls.get(i).toString());
        }
        return calls.size();
    }

    private boolean show(PictureDiff.Result result) {
        PictureDiff.Parting parting = result.parting();
        String unpaired = result.unpaired() == 0 ? "" : "; only one trace has " + result.unpaired() + " more";
        if (parting == null) {
            out().println("The pictures are the same in " + count(result.compared(), "frame") + unpaired + ".");
            return result.unpaired() == 0;
        }
        out().println("Pictures: " + result.differing() + " of " + count(result.compared(), "frame") + " differ"
                + unpaired + ".");
        out().println("They part in frame " + parting.first().frame() + ", at call "
                + parting.first().number() + ":");
        if (parting.first().equals(parting.second())) {
            out().println(" " + parting.first());
        } else {
            out().println("-" + parting.first());
            out().println("+" + parting.second());
        }
        PictureDiff.Pixels pixels = parting.pixels();
        out().println(pixels == null ? "The pictures differ in size." : describe(pixels));
        return false;
    }

    private static String describe(PictureDiff.Pixels pixels) {
        boolean aux = pixels.buffer().equals(Buffer.GR_BUFFER_AUXBUFFER);
        String buffer =
                aux ? "depth or alpha" : pixels.buffer().equals(Buffer.GR_BUFFER_FRONTBUFFER) ? "front" : "back";
        return "The " + buffer + " buffer then differs in " + count(pixels.count(), "pixel") + ", first at "
                + pixels.x() + "," + pixels.y() + ": " + value(pixels.first(), aux) + " in A, "
                + value(pixels.second(), aux) + " in B.";
    }

    private static String value(int word, boolean aux) {
        String channels = aux ? "" : " (r " + (word >> 11) + ", g " + (word >> 5 & 63) + ", b " + (word & 31) + ")";
        return "0x" + HexFormat.of().toHexDigits((short) word) + channels;
    }
}
