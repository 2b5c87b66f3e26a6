package jglide.tools.scenes.input;

import java.math.BigDecimal;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads the numbers of one file, which may have decimal points or decimal commas, but not both. */
final class DecimalMarks {
    private static final Pattern MAYBE_THOUSANDS = Pattern.compile("[-+]?[1-9]\\d{0,2},\\d{3}");

    private boolean point, comma;
    private @Nullable String ambiguous;

    /** Parses the field of a column. */
    double parse(String column, String field) {
        double value;
        try {
            value = new BigDecimal(field.replace(',', '.').replace('\u2212', '-')).doubleValue();
        } catch (NumberFormatException e) {
            throw new IllegalArgumentException(
                    column + " must be a number such as -12.5, not " + TextLine.quoted(field), e);
        }
        if (MAYBE_THOUSANDS.matcher(field).matches()) {
            ambiguous = ambiguous == null ? field : ambiguous;
        } else {
            comma |= field.contains(",");
        }
        point |= field.contains(".");
        if (point && comma) {
            throw new IllegalArgumentException(
                    "decimal points and commas are mixed; use one, and no separator of thousands");
        }
        return value;
    }

    /** Returns why the numbers so far could be read in two ways, or null if they cannot. */
    @Nullable
    String doubt() {
        return comma || ambiguous == null
                ? null
                : "the comma in " + TextLine.quoted(ambiguous)
                        + " may separate thousands or decimals; write the number without it, or with a point";
    }
}
