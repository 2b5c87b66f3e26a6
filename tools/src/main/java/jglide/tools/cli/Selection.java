package jglide.tools.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A set of frame numbers as users write it: {@code 3,10-20,100-}. */
final class Selection {
    static final Selection ALL = new Selection(List.of(new Range(0, Long.MAX_VALUE)));

    private record Range(long first, long last) {}

    private final List<Range> ranges;

    private Selection(List<Range> ranges) {
        this.ranges = ranges;
    }

    static Selection parse(String text) {
        Pattern syntax = Pattern.compile("\\s*(\\d{1,18})\\s*(-\\s*(\\d{1,18})?\\s*)?");
        List<Range> ranges = new ArrayList<>();
        for (String part : text.split(",", -1)) {
            Matcher range = syntax.matcher(part);
            if (!range.matches()) {
                throw new IllegalArgumentException("'" + part + "' is no number or range; write, say, 3,10-20,100-");
            }
            long first = Long.parseLong(range.group(1));
            long last = range.group(2) == null
                    ? first
                    : range.group(3) == null ? Long.MAX_VALUE : Long.parseLong(range.group(3));
            if (last < first) {
                throw new IllegalArgumentException("the range '" + part + "' ends before it starts");
            }
            ranges.add(new Range(first, last));
        }
        return new Selection(ranges);
    }

    boolean contains(long number) {
        return ranges.stream().anyMatch(range -> range.first <= number && number <= range.last);
    }

    /** Returns whether any higher number is selected. */
    boolean continuesAfter(long number) {
        return ranges.stream().anyMatch(range -> range.last > number);
    }

    /** Returns the highest number at which a range starts. */
    long lastStart() {
        return ranges.stream().mapToLong(Range::first).max().orElse(0);
    }
}
