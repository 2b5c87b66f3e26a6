package jglide.tools.cli;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Standard output that keeps the cause of a failed write, which a {@link java.io.PrintWriter} over it would drop. */
final class StandardOutput extends FilterOutputStream {
    @Nullable
    IOException failure;

    StandardOutput(OutputStream out) {
        super(out);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            failure = new IOException("standard output: " + e.getMessage(), e);
            throw failure;
        }
    }
}
