package jglide.tools.cli;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.util.stream.Stream;

/** How a command ended, and what it printed. */
record Run(int status, String out, String err) {
    static Run run(Object... arguments) {
        return withInput(new byte[0], arguments);
    }

    static Run withInput(byte[] stdin, Object... arguments) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        StringWriter err = new StringWriter();
        int status = new Main(new ByteArrayInputStream(stdin), out)
                .execute(
                        new PrintWriter(err),
                        Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(StandardCharsets.UTF_8), err.toString());
    }
}
