package jglide.tools.scenes.input;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jglide.tools.scenes.pipeline.Pose;
import org.jspecify.annotations.Nullable;

/** Reads camera poses, each written as {@code X,Y,Z,YAW,PITCH}. Angles that are left out are 0. */
public final class Poses {
    /** The space tells a comment from a spreadsheet's {@code #N/A}. */
    private static final Pattern COMMENT = Pattern.compile("#(\\s|$)");

    /** Excel's line that names the separator. */
    private static final Pattern SEPARATOR_LINE = Pattern.compile("(?i)\"?sep=([^\"]?).*");

    private static final Pattern STARTS_LIKE_A_NUMBER =
            Pattern.compile("[\"\\s]*+([-+.\\d\u2212]|#\\p{Upper}|(?i:nan|inf)\\b)");

    private final List<Pose> poses = new ArrayList<>();
    private final List<TextLine> titles = new ArrayList<>();
    private final DecimalMarks marks = new DecimalMarks();
    private @Nullable PoseColumns header;
    private @Nullable String separator;
    private @Nullable TextLine firstInDoubt;

    private Poses() {}

    /**
     * Parses one pose. Commas, semicolons, tabs or spaces separate its numbers.
     *
     * @throws IllegalArgumentException with the cause, if the text is not a pose
     */
    public static Pose parse(String text) {
        Poses reader = new Poses();
        Pose pose = reader.pose(text);
        if (reader.marks.doubt() != null) {
            throw new IllegalArgumentException(reader.marks.doubt());
        }
        return pose;
    }

    /** Reads a file with a pose on each line. A title may come first, and a header may name the columns in any order. */
    public static List<Pose> read(Path file) throws IOException {
        Poses reader = new Poses();
        for (TextLine line : TextLine.of(file)) {
            try {
                reader.take(line);
            } catch (IllegalArgumentException e) {
                throw line.error(String.valueOf(e.getMessage()));
            }
        }
        String doubt = reader.marks.doubt();
        if (doubt != null && reader.firstInDoubt != null) {
            throw reader.firstInDoubt.error(doubt);
        }
        if (reader.poses.isEmpty()) {
            throw new IOException(file + ": no line holds a camera, as X,Y,Z,YAW,PITCH");
        }
        return reader.poses;
    }

    private void take(TextLine line) throws IOException {
        String text = COMMENT.split(line.text(), 2)[0];
        Matcher declared = SEPARATOR_LINE.matcher(text);
        if (declared.matches()) {
            separator = declared.group(1).isEmpty() ? null : Pattern.quote(declared.group(1));
            return;
        }
        String between = separator != null ? separator : Fields.separatorOfNames(text);
        List<String> names = Fields.split(text, between);
        PoseColumns named = PoseColumns.ofHeader(names);
        if (named != null) {
            header = named;
            separator = between;
        } else if (header == null
                && poses.isEmpty()
                && !STARTS_LIKE_A_NUMBER.matcher(text).lookingAt()) {
            titles.add(new TextLine(line.file(), line.number(), text));
        } else if (!names.isEmpty()) {
            refuseUnknownHeader(text);
            poses.add(pose(text));
            firstInDoubt = firstInDoubt == null && marks.doubt() != null ? line : firstInDoubt;
        }
    }

    /** A line with a word over each column is no title but a header, and one with numbers is a damaged pose. */
    private void refuseUnknownHeader(String row) throws IOException {
        if (header != null || !poses.isEmpty()) {
            return;
        }
        String between = separator != null ? separator : Fields.separatorOf(row);
        for (TextLine title : titles) {
            List<String> fields = Fields.split(title.text(), between);
            int words = fields.size();
            long numbers = fields.stream()
                    .filter(field -> STARTS_LIKE_A_NUMBER.matcher(field).lookingAt())
                    .count();
            if (numbers > 1
                    || (between.equals(Fields.SPACES)
                            ? words == Fields.split(row, between).size()
                            : words >= PoseColumns.COORDINATES)) {
                throw title.error("a header must name the columns x, y and z, and a camera is X,Y,Z,YAW,PITCH; this is "
                        + TextLine.quoted(title.text()));
            }
        }
    }

    private Pose pose(String text) {
        List<String> fields = Fields.split(text, separator != null ? separator : Fields.separatorOf(text));
        return (header != null ? header : PoseColumns.inOrder(fields.size(), text)).pose(fields, marks);
    }
}
