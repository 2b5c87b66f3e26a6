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
    private static final List<String> COLUMNS = List.of("x", "y", "z", "yaw", "pitch");
    private static final int MAX_LENGTH = 1000;

    private Poses() {}

    /**
     * Parses one pose. Commas, semicolons, tabs or spaces part its numbers.
     *
     * @throws IllegalArgumentException with the cause, if the text is not a pose
     */
    public static Pose parse(String text) {
        List<String> fields = fields(text);
        if (fields.size() < 3 || fields.size() > COLUMNS.size()) {
            throw new IllegalArgumentException("a camera is X,Y,Z or X,Y,Z,YAW,PITCH, not " + Line.quoted(text));
        }
        double[] numbers = new double[COLUMNS.size()];
        for (int i = 0; i < fields.size(); i++) {
            try {
                numbers[i] = new BigDecimal(fields.get(i)).doubleValue();
            } catch (NumberFormatException e) {
                throw new IllegalArgumentException(
                        COLUMNS.get(i) + " must be a number such as -12.5, not " + Line.quoted(fields.get(i)), e);
            }
            if (i >= 3 && numbers[i] != (int) numbers[i]) {
                throw new IllegalArgumentException(COLUMNS.get(i) + " must be a whole number, with 2048 to a turn, not "
                        + Line.quoted(fields.get(i)));
            }
        }
        return new Pose(new Vec(numbers[0], numbers[1], numbers[2]), (int) numbers[3], (int) numbers[4]);
    }

    /** Reads a file with a pose on each line. It may have a header that names the columns, and comments after {@code #}. */
    public static List<Pose> read(Path file) throws IOException {
        List<Pose> poses = new ArrayList<>();
        for (Line line : Line.of(file)) {
            String text = line.text().split("#", 2)[0];
            try {
                List<String> fields = fields(text.toLowerCase(Locale.ROOT));
                if (!fields.equals(COLUMNS.subList(0, Math.min(fields.size(), COLUMNS.size())))) {
                    poses.add(parse(text));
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

    /** One kind of separator serves a whole line, so that a decimal comma is never taken for one. */
    private static List<String> fields(String text) {
        if (text.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a camera has at most " + MAX_LENGTH + " characters");
        }
        String bare = text.replace("\"", "").strip();
        String separator =
                bare.contains(";") ? ";" : bare.matches(".*\\d\\s+[-+\\d].*") || !bare.contains(",") ? "\\s+" : ",";
        List<String> fields = new ArrayList<>(Pattern.compile(separator)
                .splitAsStream(bare)
                .map(String::strip)
                .toList());
        while (!fields.isEmpty() && fields.getLast().isEmpty()) {
            fields.removeLast();
        }
        return fields;
    }
}
