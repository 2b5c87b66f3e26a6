package jglide.tools.diff;

import static jglide.tools.console.Plurals.count;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.PrintWriter;
import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import jglide.api.Display;
import jglide.api.constants.Buffer;
import jglide.tools.files.TraceInput;
import jglide.tools.image.FrameFiles;
import jglide.tools.image.MatchRules;
import jglide.tools.image.Pictures;
import jglide.traces.inspect.DifferingPixels;
import jglide.traces.inspect.PictureDiff;
import jglide.traces.inspect.Region;
import org.jspecify.annotations.Nullable;

/** Lists the frames that differ between two sides, and writes pictures of their differences. */
public final class FrameListing implements PictureDiff.Listener {
    private final MatchRules rules;
    private final @Nullable FrameFiles files;
    private final TraceInput input;
    private final PrintWriter out;

    /** Creates a listing that hides this input's progress bar for each line. Without files, it writes no pictures. */
    public FrameListing(List<Region> ignored, @Nullable FrameFiles files, TraceInput input, PrintWriter out) {
        this.rules = new MatchRules(0, false, ignored);
        this.files = files;
        this.input = input;
        this.out = out;
    }

    @Override
    public void pixelsDiffer(long frame, Display first, Display second, DifferingPixels color, DifferingPixels aux)
            throws IOException {
        print(frame, describe(color) + (aux.isEmpty() ? "" : "; depth or alpha: " + describe(aux)));
        if (files != null && !color.isEmpty()) {
            files.write(frame, ".diff", picture(Pictures.color(first), Pictures.color(second)));
        }
        if (files != null && !aux.isEmpty()) {
            files.write(frame, ".aux.diff", picture(Pictures.auxAsColor(first), Pictures.auxAsColor(second)));
        }
    }

    @Override
    public void sizesDiffer(long frame, Display first, Display second) {
        print(
                frame,
                first.width() + " x " + first.height() + " in A, " + second.width() + " x " + second.height()
                        + " in B");
    }

    /** Prints the totals and the first call after which the sides differ, and returns whether they are the same. */
    public boolean summarize(PictureDiff.Result result) {
        input.hideProgress();
        PictureDiff.Parting parting = result.parting();
        String unpaired = result.unpaired() == 0 ? "" : "; only one trace has " + result.unpaired() + " more";
        if (parting == null) {
            out.println("The pictures are the same in " + count(result.compared(), "frame") + unpaired + ".");
            return result.unpaired() == 0;
        }
        out.println("Pictures: " + result.differing() + " of " + count(result.compared(), "frame") + " differ"
                + unpaired + ".");
        out.println("They part in frame " + parting.first().frame() + ", at call "
                + parting.first().number() + ":");
        if (parting.first().equals(parting.second())) {
            out.println(" " + parting.first());
        } else {
            out.println("-" + parting.first());
            out.println("+" + parting.second());
        }
        PictureDiff.Pixels pixels = parting.pixels();
        out.println(pixels == null ? "The pictures differ in size." : describe(pixels));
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

    private static String describe(DifferingPixels pixels) {
        return count(pixels.count(), "pixel") + (pixels.isEmpty() ? "" : " within " + pixels.bounds());
    }

    private BufferedImage picture(BufferedImage first, BufferedImage second) {
        return Objects.requireNonNull(rules.compare(second, first)).picture();
    }

    private void print(long frame, String text) {
        input.hideProgress();
        out.println("frame " + frame + ": " + text);
    }
}
