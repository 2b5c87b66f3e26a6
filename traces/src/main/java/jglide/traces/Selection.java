package jglide.traces;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A set of frame or call numbers as users write it: {@code 3,10-20,100-}. */
public final class Selection {
    /** Every number. */
    public static final Selection ALL = new Selection(List.of(new Range(0, Long.MAX_VALUE)));

    private record Range(long first, long last) {}

    private final List<Range> ranges;

    private Selection(List<Range> ranges) {
        this.ranges = ranges;
    }

    /**
     * Reads numbers and ranges, parted by commas. A range includes both ends, and need not have a last.
     *
     * @throws IllegalArgumentException if the text is anything else
     */
    public static Selection parse(String text) {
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

    /** Returns whether a number is selected. */
    public boolean contains(long number) {
        for (Range range : ranges) {
            if (range.first <= number && number <= range.last) {
                return true;
            }
        }
        return false;
    }

    /** Returns the runs of consecutive numbers, from the lowest. */
    public List<Selection> runs() {
        List<Range> runs = new ArrayList<>();
        for (Range range :
                ranges.stream().sorted(Comparator.comparingLong(Range::first)).toList()) {
            if (!runs.isEmpty() && range.first - 1 <= runs.getLast().last) {
                Range joined = runs.removeLast();
                runs.add(new Range(joined.first, Math.max(joined.last, range.last)));
            } else {
                runs.add(range);
            }
        }
        return runs.stream().map(run -> new Selection(List.of(run))).toList();
    }

    /** Returns the lowest number. */
    public long first() {
        return ranges.stream().mapToLong(Range::first).min().orElse(0);
    }

    /** Returns the highest number, which is {@link Long#MAX_VALUE} if a range has no end. */
    public long last() {
        return ranges.stream().mapToLong(Range::last).max().orElse(0);
    }

    /**
     * Refuses a selection of which some range lies wholly past the end of a trace.
     *
     * @param noun what is counted, such as "frame"
     * @param count how many of them the trace has
     */
    public void requireWithin(String trace, String noun, long count) throws TraceException {
        for (Range range : ranges) {
            if (range.first >= count) {
                throw TraceException.missing(trace, noun, range.first, count);
            }
        }
    }
}
