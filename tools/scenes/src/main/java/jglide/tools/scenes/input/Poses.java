package jglide.tools.scenes.input;

import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import jglide.tools.scenes.pipeline.Pose;
import jglide.tools.scenes.pipeline.Vec;

/** Reads camera poses, each written as {@code X,Y,Z,YAW,PITCH}. Angles that are left out are 0. */
public final class Poses {
    private static final List<String> COLUMNS = List.of("x", "y", "z", "yaw", "pitch"), NEEDED = COLUMNS.subList(0, 3);
    private static final int MAX_LENGTH = 1000;

    /** The space tells a comment from a spreadsheet's {@code #N/A}. */
    private static final Pattern COMMENT = Pattern.compile("#(\\s|$)");

    private static final Pattern SPACED_NUMBERS = Pattern.compile("\\d\\s++[-+\\d]"),
            QUOTED = Pattern.compile("^\"(.*)\"$");

    private Poses() {}

    /**
     * Parses one pose. Commas, semicolons, tabs or spaces part its numbers.
     *
     * @throws IllegalArgumentException with the cause, if the text is not a pose
     */
    public static Pose parse(String text) {
        List<String> fields = fields(text);
        if (fields.size() < NEEDED.size() || fields.size() > COLUMNS.size()) {
            throw new IllegalArgumentException("a camera is X,Y,Z or X,Y,Z,YAW,PITCH, not " + Line.quoted(text));
        }
        return pose(fields, COLUMNS.subList(0, fields.size()));
    }

    /** Reads a file with a pose on each line. A header may name the columns in any order, and others to be skipped. */
    public static List<Pose> read(Path file) throws IOException {
        List<Pose> poses = new ArrayList<>();
        List<String> header = List.of();
        for (Line line : Line.of(file)) {
            String text = COMMENT.split(line.text(), 2)[0];
            try {
                List<String> names = fields(text.toLowerCase(Locale.ROOT));
                if (names.containsAll(NEEDED)) {
                    header = names;
                } else if (!names.isEmpty()) {
                    poses.add(header.isEmpty() ? parse(text) : pose(fields(text), header));
                }
            } catch (IllegalArgumentException e) {
                throw line.error(String.valueOf(e.getMessage()));
            }
        }
        if (poses.isEmpty()) {
            throw new IOException(file + ": no line holds a camera, as X,Y,Z,YAW,PITCH");
        }
        return poses;
    }

    private static Pose pose(List<String> fields, List<String> names) {
        if (fields.size() > names.size()) {
            throw new IllegalArgumentException(fields.size() + " values are more than the header's " + names.size());
        }
        double[] numbers = new double[COLUMNS.size()];
        for (int i = 0; i < numbers.length; i++) {
            int column = names.indexOf(COLUMNS.get(i));
            String field = column < 0 ? "0" : column < fields.size() ? fields.get(column) : "";
            try {
                numbers[i] = new BigDecimal(field).doubleValue();
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException(
                        COLUMNS.get(i) + " must be a number such as -12.5, not " + Line.quoted(field), e);
            }
            if (i >= NEEDED.size() && numbers[i] != (int) numbers[i]) {
                throw new IllegalArgumentException(
                        COLUMNS.get(i) + " must be a whole number, with 2048 to a turn, not " + Line.quoted(field));
            }
        }
        return new Pose(new Vec(numbers[0], numbers[1], numbers[2]), (int) numbers[3], (int) numbers[4]);
    }

    /** One kind of separator serves a whole line, so that a decimal comma is never taken for one. */
    private static List<String> fields(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a camera has at most " + MAX_LENGTH + " characters");
        }
        boolean spaced = !text.contains(",") || SPACED_NUMBERS.matcher(text).find();
        List<String> fields = new ArrayList<>();
        for (String field : text.strip().split(text.contains(";") ? ";" : spaced ? "\\s+" : ",", -1)) {
            fields.add(QUOTED.matcher(field.strip()).replaceFirst("$1").strip());
        }
        while (!fields.isEmpty() && fields.getLast().isEmpty()) {
            fields.removeLast();
        }
        return fields;
    }
}
