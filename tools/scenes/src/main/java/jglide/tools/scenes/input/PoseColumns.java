package jglide.tools.scenes.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jglide.tools.scenes.pipeline.Pose;
import jglide.tools.scenes.pipeline.Vec;
import org.jspecify.annotations.Nullable;

/** Where a table holds a pose's five numbers. */
final class PoseColumns {
    private static final List<String> COLUMNS = List.of("x", "y", "z", "yaw", "pitch");
    static final int COORDINATES = 3;

    /** A name, and any unit in brackets after it. */
    private static final Pattern NAME = Pattern.compile("([^(\\[]*+)(?:[(\\[]([^)\\]]*+)[)\\]])?");

    private static final Pattern OUR_UNIT = Pattern.compile("(?:(?:world|angle|game) )?units?");
    private static final Pattern COUNTER = Pattern.compile("|#|n|no\\.?|id|index|row|frames?|t|time|seconds");
    private static final Pattern NUMBER = Pattern.compile("[-+]?[\\d.,]+");

    private final List<String> titles, names = new ArrayList<>();

    private PoseColumns(List<String> titles) {
        this.titles = titles;
        for (String title : titles) {
            Matcher parts = NAME.matcher(title.toLowerCase(Locale.ROOT));
            names.add(parts.matches() ? parts.group(1).strip() : title);
        }
    }

    /** Returns the columns of a line without a header: X,Y,Z and perhaps YAW and PITCH. */
    static PoseColumns inOrder(int fields, String line) {
        if (fields < COORDINATES || fields > COLUMNS.size()) {
            throw new IllegalArgumentException("a camera is X,Y,Z or X,Y,Z,YAW,PITCH, not " + TextLine.quoted(line));
        }
        return new PoseColumns(COLUMNS.subList(0, fields));
    }

    /** Returns the columns that a line's fields name, or null if it is no header. */
    static @Nullable PoseColumns ofHeader(List<String> fields) {
        PoseColumns header = new PoseColumns(fields);
        if (!header.names.containsAll(COLUMNS.subList(0, COORDINATES))) {
            return null;
        }
        for (int i = 0; i < fields.size(); i++) {
            Matcher parts = NAME.matcher(fields.get(i).toLowerCase(Locale.ROOT));
            if (!COLUMNS.contains(header.names.get(i)) || !parts.matches()) {
                continue;
            }
            if (header.names.indexOf(header.names.get(i)) != i) {
                throw new IllegalArgumentException("two columns are named " + header.names.get(i));
            }
            if (parts.group(2) != null
                    && !OUR_UNIT.matcher(parts.group(2).strip()).matches()) {
                throw new IllegalArgumentException("the column " + TextLine.quoted(fields.get(i))
                        + " has an unknown unit; give positions in world units, and angles with 2048 to a turn");
            }
        }
        return header;
    }

    /** Reads a row. */
    Pose pose(List<String> fields, DecimalMarks marks) {
        if (fields.size() > names.size()) {
            throw new IllegalArgumentException(fields.size() + " values are more than the header's " + names.size());
        }
        refuseMisnamedAngles(fields);
        double[] numbers = new double[COLUMNS.size()];
        for (int i = 0; i < numbers.length; i++) {
            int column = names.indexOf(COLUMNS.get(i));
            String field = column < 0 ? "0" : column < fields.size() ? fields.get(column) : "";
            numbers[i] = marks.parse(COLUMNS.get(i), field);
            if (i >= COORDINATES && numbers[i] != (int) numbers[i]) {
                throw new IllegalArgumentException(
                        COLUMNS.get(i) + " must be a whole number, with 2048 to a turn, not " + TextLine.quoted(field));
            }
        }
        return new Pose(new Vec(numbers[0], numbers[1], numbers[2]), (int) numbers[3], (int) numbers[4]);
    }

    /** An angle without a column is 0. That would be wrong if it stood in a column of another name. */
    private void refuseMisnamedAngles(List<String> fields) {
        if (names.containsAll(COLUMNS)) {
            return;
        }
        for (int i = 0; i < fields.size(); i++) {
            String name = names.get(i);
            if (!COLUMNS.contains(name)
                    && !COUNTER.matcher(name).matches()
                    && NUMBER.matcher(fields.get(i)).matches()) {
                throw new IllegalArgumentException("the column " + TextLine.quoted(titles.get(i))
                        + " is unknown; if it is an angle, name it yaw or pitch, and else remove it");
            }
        }
    }
}
