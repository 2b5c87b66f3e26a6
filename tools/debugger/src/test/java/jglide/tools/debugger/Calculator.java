package jglide.tools.debugger;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.LongStream;

/** Works out a sum of a pixel's history as it is written. Each division stands within ⌊ ⌋, and so rounds down. */
final class Calculator {
    private static final Pattern TOKEN = Pattern.compile("-?0x\\p{XDigit}+|-?\\d+|[a-z]*\\(|\\S");

    private final Deque<String> tokens = new ArrayDeque<>();

    Calculator(String text) {
        TOKEN.matcher(text).results().map(MatchResult::group).forEach(tokens::add);
    }

    long sum() {
        long value = product();
        while ("+".equals(tokens.peek()) || "−".equals(tokens.peek())) {
            value += tokens.pop().equals("+") ? product() : -product();
        }
        return value;
    }

    private long product() {
        long value = operand();
        while ("×".equals(tokens.peek()) || "/".equals(tokens.peek())) {
            value = tokens.pop().equals("×") ? Math.multiplyExact(value, operand()) : Math.floorDiv(value, operand());
        }
        return value;
    }

    private long operand() {
        String token = tokens.pop();
        return switch (token) {
            case "(", "⌊" -> argument();
            case "clamp(" -> Math.clamp(argument(), 0, 255);
            case "min(" -> twoArguments().min().orElseThrow();
            case "max(" -> twoArguments().max().orElseThrow();
            default -> "^".equals(tokens.peek()) ? powerOfTwo() : Long.decode(token);
        };
    }

    private long powerOfTwo() {
        tokens.pop();
        return 1L << operand();
    }

    private LongStream twoArguments() {
        long first = argument();
        return LongStream.of(first, argument());
    }

    /** Reads a sum, and the comma or bracket after it. */
    private long argument() {
        long value = sum();
        tokens.pop();
        return value;
    }
}
