package jglide.bridge;

import static java.util.Map.entry;

import java.nio.file.Path;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.bridge.recording.RecordingPlan;
import jglide.traces.Selection;
import org.jspecify.annotations.Nullable;

/**
 * How a program's calls are carried out. A program passes them to its JVM as environment variables.
 *
 * @param backend what draws, as {@link Device#open(String, DeviceOptions)} takes it
 * @param options the board, the profile, the threads and the scale
 * @param fullScreen whether frames fill the screen
 * @param recording what to record, if anything
 */
public record Settings(
        String backend,
        DeviceOptions options,
        boolean fullScreen,
        @Nullable RecordingPlan recording) {
    private static final String BACKEND = "JGLIDE_BACKEND",
            BOARD = "JGLIDE_BOARD",
            FRAMES = "JGLIDE_FRAMES",
            FULL_SCREEN = "JGLIDE_FULLSCREEN",
            LAST = "JGLIDE_LAST",
            NEXT = "JGLIDE_NEXT",
            PROFILE = "JGLIDE_PROFILE",
            SCALE = "JGLIDE_SCALE",
            THREADS = "JGLIDE_THREADS",
            TRACE = "JGLIDE_TRACE";

    /**
     * Reads the variables. One that is missing or blank has its default.
     *
     * @throws IllegalArgumentException naming the variable that is of no use
     */
    public static Settings of(Map<String, String> environment) {
        DeviceOptions usual = DeviceOptions.defaults();
        DeviceOptions options = read(environment, THREADS, text -> usual.withThreads(number(text, "threads")), usual)
                .withBoard(read(environment, BOARD, Settings::board, usual.board()))
                .withProfile(read(environment, PROFILE, Profile::named, usual.profile()))
                .withScale(read(environment, SCALE, Settings::scale, usual.scale()));
        String trace = environment.getOrDefault(TRACE, "");
        return new Settings(
                read(environment, BACKEND, text -> text, Device.DEFAULT_BACKEND),
                options,
                read(environment, FULL_SCREEN, Settings::isOn, false),
                trace.isBlank()
                        ? null
                        : new RecordingPlan(
                                Path.of(trace),
                                read(environment, FRAMES, Settings::frames, RecordingPlan.ALL_FRAMES),
                                read(environment, LAST, text -> number(text, "frames"), 0),
                                read(environment, NEXT, text -> number(text, "frames"), 0)));
    }

    /**
     * Reads a board from its megabytes of frame buffer, its TMUs and the megabytes of each, as in {@code 4,2,4}.
     *
     * @throws IllegalArgumentException if there is no such board
     */
    public static Board board(String text) {
        Matcher numbers =
                Pattern.compile("(\\d{1,9}) *, *(\\d{1,9}) *, *(\\d{1,9})").matcher(text.strip());
        if (!numbers.matches()) {
            throw new IllegalArgumentException(
                    "'" + text + "' is no board; write frame buffer MB, TMUs and MB per TMU, as in 4,2,4");
        }
        return new Board(
                Integer.parseInt(numbers.group(1)),
                Integer.parseInt(numbers.group(2)),
                Integer.parseInt(numbers.group(3)));
    }

    /** Returns the variables from which {@link #of} reads these settings, in any working directory. */
    public Map<String, String> toEnvironment() {
        Board board = options.board();
        return Map.ofEntries(
                entry(BACKEND, backend),
                entry(BOARD, board.frameBufferMB() + "," + board.tmus() + "," + board.textureMB()),
                entry(FRAMES, recording == null ? "" : recording.frames()),
                entry(FULL_SCREEN, fullScreen ? "1" : "0"),
                entry(LAST, recording == null ? "" : Integer.toString(recording.last())),
                entry(NEXT, recording == null ? "" : Integer.toString(recording.next())),
                entry(PROFILE, options.profile().toString()),
                entry(SCALE, Integer.toString(options.scale())),
                entry(THREADS, Integer.toString(options.threads())),
                entry(
                        TRACE,
                        recording == null
                                ? ""
                                : recording.trace().toAbsolutePath().toString()));
    }

    private static String frames(String text) {
        Selection.parse(text);
        return text;
    }

    private static int scale(String text) {
        if (!text.matches("[1-" + DeviceOptions.MAX_SCALE + "]")) {
            throw new IllegalArgumentException("'" + text + "' is no scale from 1 to " + DeviceOptions.MAX_SCALE);
        }
        return Integer.parseInt(text);
    }

    private static boolean isOn(String text) {
        if (!text.matches("[01]")) {
            throw new IllegalArgumentException("'" + text + "' is neither 0 nor 1");
        }
        return text.equals("1");
    }

    private static int number(String text, String things) {
        if (!text.matches("\\d{1,9}")) {
            throw new IllegalArgumentException("'" + text + "' is no number of " + things);
        }
        return Integer.parseInt(text);
    }

    private static <T> T read(Map<String, String> environment, String name, Function<String, T> parser, T usual) {
        String text = environment.getOrDefault(name, "").strip();
        try {
            return text.isEmpty() ? usual : parser.apply(text);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(name + ": " + e.getMessage(), e);
        }
    }
}
