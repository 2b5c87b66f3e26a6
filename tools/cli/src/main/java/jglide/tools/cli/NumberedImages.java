package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells by their names which frames screenshots show. */
final class NumberedImages {
    private NumberedImages() {}

    /** Returns a file, or those of a folder, by frame. If a trace is alone, they need not have its name. */
    static NavigableMap<Long, Path> find(Path source, String stem, boolean alone) throws IOException {
        return Files.isDirectory(source) ? imagesIn(source, stem, alone) : numbered(List.of(source), named(stem));
    }

    private static NavigableMap<Long, Path> imagesIn(Path folder, String stem, boolean alone) throws IOException {
        List<Path> files;
        try (Stream<Path> all = Files.list(folder)) {
            files = all.filter(file -> !String.valueOf(file.getFileName()).startsWith("."))
                    .sorted()
                    .toList();
        }
        NavigableMap<Long, Path> images = numbered(files, named(stem));
        return images.isEmpty() && alone
                ? numbered(files, Pattern.compile("(?:.*\\D)?(\\d{1,18})\\.(?i:png)"))
                : images;
    }

    private static Pattern named(String stem) {
        return Pattern.compile(Pattern.quote(stem) + "\\.(\\d{1,18})\\.(?i:png)");
    }

    private static NavigableMap<Long, Path> numbered(List<Path> files, Pattern pattern) throws IOException {
        NavigableMap<Long, Path> images = new TreeMap<>();
        for (Path file : files) {
            Matcher name = pattern.matcher(String.valueOf(file.getFileName()));
            Path rival = name.matches() ? images.put(Long.parseLong(name.group(1)), file) : null;
            if (rival != null) {
                throw new IOException(
                        rival + " and " + file + " have the same frame number; keep one trace's images in the folder");
            }
        }
        return images;
    }
}
