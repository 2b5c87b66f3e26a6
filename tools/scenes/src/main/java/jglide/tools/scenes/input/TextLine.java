package jglide.tools.scenes.input;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** A line of a text file, without the spaces around it. */
record TextLine(Path file, int number, String text) {
    private static final int MAX_MEGABYTES = 16, MAX_QUOTED = 60;

    /** Returns the lines that are not empty. Bytes that are not UTF-8, as in a DOS file's comments, do no harm. */
    static List<TextLine> of(Path file) throws IOException {
        if (Files.isDirectory(file)) {
            throw new IOException(file + ": this is a folder");
        }
        byte[] bytes;
        try (InputStream in = Files.newInputStream(file)) {
            bytes = in.readNBytes((MAX_MEGABYTES << 20) + 1);
        }
        if (bytes.length > MAX_MEGABYTES << 20) {
            throw new IOException(file + ": over a limit: a text file may have " + MAX_MEGABYTES + " MB");
        }
        String text = new String(bytes, StandardCharsets.UTF_8);
        if (text.indexOf('\0') >= 0) {
            throw new IOException(file + ": this is not ASCII or UTF-8 text; if it is UTF-16, save it as UTF-8");
        }
        // A byte order mark, a DOS end of file and a no-break space are all invisible in an editor.
        List<String> texts =
                text.replaceAll("[\uFEFF\u001A\u00A0]", " ").lines().toList();
        List<TextLine> lines = new ArrayList<>();
        for (int i = 0; i < texts.size(); i++) {
            if (!texts.get(i).isBlank()) {
                lines.add(new TextLine(file, i + 1, texts.get(i).strip()));
            }
        }
        return lines;
    }

    /** Returns a user's text as a message may show it. */
    static String quoted(String text) {
        String start = text.length() > MAX_QUOTED ? text.substring(0, MAX_QUOTED) + "..." : text;
        return "'" + start.replaceAll("\\p{Cc}", " ") + "'";
    }

    IOException error(String cause) {
        return new IOException(file + ":" + number + ": " + cause);
    }
}
