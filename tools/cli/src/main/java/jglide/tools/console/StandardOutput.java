package jglide.tools.console;

import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import org.jspecify.annotations.Nullable;

/** Standard output that keeps the cause of a failed write, which a {@link java.io.PrintWriter} over it would drop. */
public final class StandardOutput extends FilterOutputStream {
    private @Nullable IOException failure;

    public StandardOutput(OutputStream out) {
        super(out);
    }

    /** Returns why a write failed, or null if none has. */
    public @Nullable IOException failure() {
        return failure;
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
