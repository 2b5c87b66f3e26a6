package jglide.traces.foreign.apitrace;

import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import jglide.api.Board;
import jglide.api.TextureLayout;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Origin;
import jglide.traces.Call;
import jglide.traces.TraceException;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.foreign.CaptureInput;
import jglide.traces.foreign.CaptureReader;
import jglide.traces.foreign.CapturedArguments;
import jglide.traces.foreign.CapturedWindow;
import jglide.traces.foreign.apitrace.ApitraceEvents.Traced;
import org.jspecify.annotations.Nullable;

/** Reads the calls that apitrace's {@code glide2x.dll} traces. */
final class ApitraceReader extends CaptureReader {
    /** How many calls may come before the one that describes the board. */
    private static final int MOST_EARLY = 256;

    // The parameters of grLfbLock, and the members of its GrLfbInfo_t.
    private static final int LOCK_MODE = 2, LOCK_ORIGIN = 3, LOCK_INFO = 5;
    private static final int INFO_POINTER = 1, INFO_STRIDE = 2, INFO_MODE = 3, INFO_ORIGIN = 4;

    /** A {@code GuNccTable} has 16 bytes of Y, 24 shorts of I and Q, and all of that again in 12 words. */
    private static final int NCC_BYTES = 16, NCC_SHORTS = 24, NCC_WORDS = 12;

    private final Deque<Traced> early = new ArrayDeque<>();
    private final ApitraceEvents events;
    private ReportedBoard board = ReportedBoard.UNKNOWN;
    private boolean cutEarly;
    private @Nullable Traced current;
    private int lockPointer, lockStride, copiedPointer;
    private byte[] copied = {};

    ApitraceReader(CaptureInput in, String name) throws TraceException {
        super(in, name);
        try {
            events = new ApitraceEvents(in);
        } catch (IOException e) {
            throw new TraceException(name, "header: " + Malformed.describe(e));
        }
        try {
            findBoard();
        } catch (EOFException e) {
            cutEarly = true;
        } catch (IOException e) {
            throw failure(e);
        }
    }

    @Override
    public Board board() {
        return board.nearest();
    }

    @Override
    protected String place() {
        return current == null ? events.place() : current.place();
    }

    @Override
    protected boolean next() throws IOException {
        current = null;
        if (early.isEmpty() && cutEarly) {
            throw new EOFException();
        }
        Traced traced = early.isEmpty() ? events.next() : early.pop();
        if (traced == null) {
            return false;
        }
        current = traced;
        Call call = traced.function.call();
        if (call != null) {
            translate(call, traced.arguments);
        } else if (traced.function.name().equals(ApitraceEvents.MEMCPY)) {
            copy(traced.arguments);
        } else {
            translator.skip(traced.function.name());
        }
        events.recycle(traced);
        return true;
    }

    /** No header names the board, but a program asks for it before it opens a window, which may need more memory. */
    private void findBoard() throws IOException {
        for (int held = 0; early.size() < MOST_EARLY && held < Limits.BLOB_BYTES; ) {
            Traced traced = events.next();
            if (traced == null) {
                return;
            }
            early.add(traced);
            held += Limits.BLOB_BYTES - traced.arguments.room();
            if (traced.function.call() == Call.grSstQueryHardware) {
                board = ReportedBoard.of(traced.arguments);
            } else if (traced.function.call() == Call.grSstWinOpen && !failed(traced.arguments)) {
                board = CapturedWindow.fits(traced.arguments, board()) ? board : board.withLargestFrameBuffer();
                return;
            }
        }
    }

    private void translate(Call call, CapturedArguments arguments) throws Malformed {

        switch (call) {
            case grSstWinOpen, grLfbLock -> {
                // The program was refused, so it never closes this window or lock. Granting it here would leave it
                // open.
                if (failed(arguments)) {
                    return;
                }
                if (call == Call.grLfbLock) {
                    lock(arguments);
                }
            }
            case grSstQueryHardware -> board.warnIfLarger(entries);
            case guTexDownloadMipMap -> arguments.setData(2, nccTable(arguments, 2));
            case guTexDownloadMipMapLevel -> {
                if (arguments.word(2) == copiedPointer) {
                    arguments.setData(2, copied);
                }
            }
            default -> {}
        }
        translator.add(call, arguments);
    }

    private static boolean failed(CapturedArguments arguments) {
        return arguments.count(CapturedArguments.RESULT) > 0 && arguments.word(CapturedArguments.RESULT) == 0;
    }

    /** Where the program left a choice to Glide, its pixels follow the choice that the traced library made. */
    private void lock(CapturedArguments arguments) {
        if (!new LockType(arguments.word(0)).writes() || arguments.count(LOCK_INFO) <= INFO_ORIGIN) {
            return;
        }
        lockPointer = arguments.word(LOCK_INFO, INFO_POINTER);
        lockStride = arguments.word(LOCK_INFO, INFO_STRIDE);
        if (arguments.word(LOCK_MODE) == LfbWriteMode.GR_LFBWRITEMODE_ANY.value()) {
            arguments.setWord(LOCK_MODE, arguments.word(LOCK_INFO, INFO_MODE));
        }
        if (arguments.word(LOCK_ORIGIN) == Origin.GR_ORIGIN_ANY.value()) {
            arguments.setWord(LOCK_ORIGIN, arguments.word(LOCK_INFO, INFO_ORIGIN));
        }
    }

    /** Handles a memcpy record. Its memory is the locked buffer, a level that the next call points at, or what a read lock showed. */
    private void copy(CapturedArguments arguments) throws Malformed {
        byte[] data = arguments.data(1);
        if (data == null) {
            return;
        }
        copiedPointer = arguments.word(0);
        copied = data;
        if (translator.lock().isOpen()) {
            translator.lock().store(Integer.toUnsignedLong(copiedPointer - lockPointer), data, lockStride);
        }
    }

    private static byte[] nccTable(CapturedArguments arguments, int index) {
        if (arguments.count(index) != NCC_BYTES + NCC_SHORTS + NCC_WORDS) {
            return new byte[0];
        }
        ByteBuffer table = ByteBuffer.allocate(TextureLayout.NCC_TABLE_BYTES).order(ByteOrder.LITTLE_ENDIAN);
        for (int member = 0; table.hasRemaining(); member++) {
            int value = arguments.word(index, member);
            if (member < NCC_BYTES) {
                table.put((byte) value);
            } else if (member < NCC_BYTES + NCC_SHORTS) {
                table.putShort((short) value);
            } else {
                table.putInt(value);
            }
        }
        return table.array();
    }
}
