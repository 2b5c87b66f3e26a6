package jglide.traces.foreign.apitrace;

import java.io.EOFException;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import jglide.traces.Call;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.foreign.CaptureInput;
import jglide.traces.foreign.CapturedArguments;
import jglide.traces.foreign.FunctionNames;
import org.jspecify.annotations.Nullable;

/** Joins the two events of each call in an apitrace stream: its entry with the inputs, and its return with the rest. */
final class ApitraceEvents {
    static final int VERSION = 6;

    /** apitrace's record of memory that a program wrote: its address, its data and its size. */
    static final String MEMCPY = "memcpy";

    private static final int ENTER = 0, LEAVE = 1;
    private static final int END = 0, ARGUMENT = 1, RESULT = 2, THREAD = 3, BACKTRACE = 4, FLAGS = 5;
    private static final int FIRST_VERSION_WITH_THREADS = 4;

    /** Calls that have been entered and not left: one or two for each thread. */
    private static final int MOST_OPEN = 32, MOST_OPEN_BYTES = 4 * Limits.BLOB_BYTES;

    /**
     * A traced function.
     *
     * @param call null if jglide has none of this name
     */
    record Function(String name, @Nullable Call call) {
        /** The tracer copies a texture even into the calls that only describe it. */
        boolean readsData() {
            return call == null
                    ? name.equals(MEMCPY)
                    : call != Call.grTexSource && call != Call.grTexTextureMemRequired && call != Call.grLfbReadRegion;
        }
    }

    /** One call of a function, numbered as by {@code apitrace dump}. */
    static final class Traced {
        final CapturedArguments arguments = new CapturedArguments();
        Function function;
        long number;

        private Traced(Function function) {
            this.function = function;
        }

        String place() {
            return "call " + number + " (" + Malformed.printable(function.name) + ")";
        }
    }

    private final List<Traced> open = new ArrayList<>();
    private final Deque<Traced> spare = new ArrayDeque<>();
    private final CaptureInput in;
    private final ApitraceValues values;
    private final int version;
    private @Nullable Function[] functions = {};
    private @Nullable Traced current;
    private long calls;

    ApitraceEvents(CaptureInput in) throws IOException {
        this.in = in;
        values = new ApitraceValues(in);
        long number = in.nextNumber();
        if (Long.compareUnsigned(number, VERSION) > 0) {
            throw new Malformed("version " + Long.toUnsignedString(number) + " of apitrace's format is unknown;"
                    + " jglide reads " + VERSION);
        }
        version = (int) number;
        if (version == VERSION) {
            // The semantic version, then properties of the process up to one without a name.
            in.nextNumber();
            while (values.skipText()) {
                values.skipText();
            }
        }
    }

    /**
     * Returns the next call to return, which is the order in which apitrace replays them, or null at the end.
     *
     * @throws EOFException also if a call never returns, as after a crash
     */
    @Nullable
    Traced next() throws IOException {
        for (current = null; in.hasMore(); current = null) {
            Traced finished = event();
            if (finished != null) {
                return finished;
            }
        }
        if (!open.isEmpty()) {
            current = open.getLast();
            throw new EOFException();
        }
        return null;
    }

    /** Takes back a call that has been used. */
    void recycle(Traced call) {
        call.arguments.clear();
        spare.push(call);
    }

    String place() {
        Traced call = current != null || open.isEmpty() ? current : open.getLast();
        return call == null ? "call " + calls : call.place();
    }

    private @Nullable Traced event() throws IOException {
        int kind = in.nextByte();
        if (kind == ENTER) {
            details(enter());
            return null;
        }
        if (kind != LEAVE) {
            throw new Malformed("an event is of the unknown kind " + kind);
        }
        long number = in.nextNumber();
        for (int i = open.size() - 1; i >= 0; i--) {
            if (open.get(i).number == number) {
                Traced call = open.remove(i);
                details(call);
                return call;
            }
        }
        throw new Malformed("call " + Long.toUnsignedString(number) + " returns without having been made");
    }

    private Traced enter() throws IOException {
        if (version >= FIRST_VERSION_WITH_THREADS) {
            in.nextNumber();
        }
        Function function = function();
        Limits.within(open.size() + 1, MOST_OPEN, "the count of calls under way");
        int held = 0;
        for (Traced earlier : open) {
            held += earlier.arguments.dataBytes();
        }
        Limits.within(held, MOST_OPEN_BYTES, "the size of the data of the calls under way");
        Traced call = spare.isEmpty() ? new Traced(function) : spare.pop();
        call.function = function;
        call.number = calls++;
        open.add(call);
        return call;
    }

    private Function function() throws IOException {
        int id = in.nextNumber(ApitraceValues.LAST_ID, "an id");
        if (id >= functions.length) {
            functions = Arrays.copyOf(functions, 2 * id + 1);
        }
        Function function = functions[id];
        if (function == null) {
            String name = values.name();
            if (!name.equals(MEMCPY)) {
                FunctionNames.requireGlide2(name);
            }
            function = new Function(name, FunctionNames.call(name, values.skipNames()));
            functions[id] = function;
        }
        return function;
    }

    private void details(Traced call) throws IOException {
        current = call;
        for (int detail = in.nextByte(); detail != END; detail = in.nextByte()) {
            switch (detail) {
                case ARGUMENT -> {
                    int index = in.nextNumber(CapturedArguments.MOST - 1, "an argument's number");
                    if (index == 1 && call.function.call == Call.guTexDownloadMipMap) {
                        skipSizeQuery();
                        current = call;
                    }
                    values.read(call.arguments, index, call.function.readsData());
                }
                case RESULT -> values.read(call.arguments, CapturedArguments.RESULT, false);
                case THREAD, FLAGS -> in.nextNumber();
                case BACKTRACE -> values.skipBacktrace();
                default -> throw new Malformed("it has a detail of the unknown kind " + detail);
            }
        }
    }

    /**
     * To size a managed texture, the tracer calls its own traced {@code guTexGetMipMapInfo}, whose two events land where
     * the data should start. An entry has the same first byte as a null pointer, but the third argument follows that.
     */
    private void skipSizeQuery() throws IOException {
        if (in.peek(0) == ENTER && (in.peek(1) != ARGUMENT || in.peek(2) != 2)) {
            in.nextByte();
            Traced query = enter();
            if (query.function.call != null) {
                throw new Malformed("another call is in the middle of it");
            }
            details(query);
            if (in.nextByte() != LEAVE || in.nextNumber() != query.number) {
                throw new Malformed("it does not return");
            }
            details(query);
            recycle(open.removeLast());
        }
    }
}
