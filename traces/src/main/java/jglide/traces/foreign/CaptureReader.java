package jglide.traces.foreign;

import java.io.EOFException;
import java.io.IOException;
import jglide.traces.CallReader;
import jglide.traces.TraceBuffer;
import jglide.traces.TraceException;
import jglide.traces.codec.Malformed;
import org.jspecify.annotations.Nullable;

/** The base of the readers of captured calls. It adds the place to each fault, and treats an early end as a cut. */
public abstract class CaptureReader implements CallReader {
    protected final CaptureInput in;
    protected final CaptureEntries entries;
    protected final Translator translator;
    private final String name;
    private @Nullable String cutOff;
    private boolean ended;

    @SuppressWarnings("this-escape") // The board is asked for only once calls are read.
    protected CaptureReader(CaptureInput in, String name) {
        this.in = in;
        this.name = name;
        entries = new CaptureEntries(name);
        translator = new Translator(entries, this::board);
    }

    /** Translates the next record, which may give no entry. Returns false after the last. */
    protected abstract boolean next() throws IOException;

    /** Names the record being read, as the capturing tool would. */
    protected abstract String place();

    @Override
    public final boolean read(TraceBuffer into) throws TraceException {
        int before = into.size();
        entries.directTo(into);
        try {
            while (!ended && into.size() == before) {
                ended = !next();
            }
        } catch (EOFException e) {
            ended = true;
            cutOff = Malformed.cutOff("capture", "in " + place(), entries.frames());
        } catch (IOException e) {
            throw failure(e);
        }
        return into.size() > before;
    }

    @Override
    public final @Nullable String cutOff() {
        return cutOff;
    }

    @Override
    public final void close() throws IOException {
        in.close();
    }

    protected final TraceException failure(IOException cause) {
        return new TraceException(name, place() + ": " + Malformed.describe(cause));
    }
}
