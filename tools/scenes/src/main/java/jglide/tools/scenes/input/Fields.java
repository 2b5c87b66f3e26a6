package jglide.tools.scenes.input;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Splits a line of a table as spreadsheets and people write it. One kind of separator serves a whole line. */
final class Fields {
    private static final int MAX_LENGTH = 1000;
    static final String SPACES = "\\s++";
    private static final String OUTSIDE_QUOTES = "(?=(?:[^\"]*+\"[^\"]*+\")*+[^\"]*+$)";
    private static final Pattern QUOTED = Pattern.compile("\"([^\"]*+)\"");

    /** Between two numbers with no comma, white space must be the separator, and any comma a decimal one. */
    private static final Pattern SPACED_NUMBERS = Pattern.compile("\\d\\s++[-+\\d]");

    private Fields() {}

    /** Returns the separator that a line of numbers uses, as a regular expression. */
    static String separatorOf(String line) {
        String bare = QUOTED.matcher(line).replaceAll("0");
        if (bare.contains(";")) {
            return ";";
        }
        return bare.contains(",") && !SPACED_NUMBERS.matcher(bare).find() ? "," : SPACES;
    }

    /** Returns the separator that a line of names uses. Since a name may hold spaces, tabs are told from them. */
    static String separatorOfNames(String line) {
        String bare = QUOTED.matcher(line).replaceAll("0");
        return Stream.of(";", ",", "\t").filter(bare::contains).findFirst().orElse(SPACES);
    }

    /** Returns a line's fields without their quotes, and without the empty ones at its end. */
    static List<String> split(String line, String separator) {
        if (line.length() > MAX_LENGTH) {
            throw new IllegalArgumentException("a camera has at most " + MAX_LENGTH + " characters");
        }
        List<String> fields = new ArrayList<>();
        for (String field : line.strip().split(line.contains("\"") ? separator + OUTSIDE_QUOTES : separator, -1)) {
            Matcher quoted = QUOTED.matcher(field.strip());
            fields.add((quoted.matches() ? quoted.group(1) : field).strip());
        }
        while (!fields.isEmpty() && fields.getLast().isEmpty()) {
            fields.removeLast();
        }
        return fields;
    }
}
