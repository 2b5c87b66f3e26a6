package jglide.tools.check;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * The screenshots that belong to a trace.
 *
 * @param ofFrames those named as {@code replay} names frames
 * @param others those whose name need not tell their frame
 */
record ScreenshotFiles(List<Entry> ofFrames, List<Entry> others) {
    /** An image, and the number that its name ends in, or -1. */
    record Entry(Path file, long number) {}

    private static final String EXTENSION = "\\.(?i:png|tga|bmp|jpe?g|tiff?)";
    private static final Pattern IMAGE = Pattern.compile("(?s)[^.].*" + EXTENSION);
    private static final Pattern NUMBER = Pattern.compile("(?<!\\d)(\\d{1,18})" + EXTENSION + "$");

    /** The pictures that {@code replay} and {@code diff} write besides frames. */
    private static final Pattern NO_FRAME = Pattern.compile("(?s).*\\.(aux|diff|call\\.\\d+)\\.png");

    /** Sorts a folder's images. A trace that is checked alone takes them all if none has its name. */
    static ScreenshotFiles inFolder(Path folder, String stem, boolean alone) throws IOException {
        List<Path> images;
        try (Stream<Path> files = Files.list(folder)) {
            images = files.filter(file -> matches(IMAGE, file) && !matches(NO_FRAME, file))
                    .filter(file -> Files.isRegularFile(file) || !Files.exists(file))
                    .toList();
        }
        List<Entry> ofFrames = entries(images, named(stem, "\\.")), counted = entries(images, named(stem, "_"));
        boolean takesAll = alone && ofFrames.isEmpty() && counted.isEmpty();
        return new ScreenshotFiles(ofFrames, takesAll ? entries(images, IMAGE) : counted);
    }

    /** Returns the frame that a file's name gives, as one entry, or else none. */
    static List<Entry> ofFrame(Path file, String stem) {
        return entries(List.of(file), named(stem, "\\."));
    }

    private static Pattern named(String stem, String separator) {
        return Pattern.compile("(?i)" + Pattern.quote(stem) + separator + "\\d{1,18}" + EXTENSION);
    }

    private static List<Entry> entries(List<Path> files, Pattern names) {
        return files.stream()
                .filter(file -> matches(names, file))
                .map(file -> {
                    Matcher number = NUMBER.matcher(file.toString());
                    return new Entry(file, number.find() ? Long.parseLong(number.group(1)) : -1);
                })
                .sorted(Comparator.comparingLong(Entry::number).thenComparing(Entry::file))
                .toList();
    }

    private static boolean matches(Pattern names, Path file) {
        return names.matcher(String.valueOf(file.getFileName())).matches();
    }
}
