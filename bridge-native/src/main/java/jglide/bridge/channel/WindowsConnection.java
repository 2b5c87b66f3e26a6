package jglide.bridge.channel;

import com.sun.jna.Native;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The other end of {@code windows.c}. The memory and the events have no names, so nobody else can open them. */
final class WindowsConnection implements Connection {
    /** The order of the inherited handles. */
    private static final int MEMORY = 0, TO_JVM = 1, FROM_JVM = 2, CLOSING = 3, PROGRAM = 4;

    private static final int FILE_MAP_WRITE = 2, WAIT_TIMEOUT = 0x102;

    static {
        Native.register(WindowsConnection.class, "kernel32");
    }

    private final long wakesProgram;
    private final long[] endsSleep;
    private final ByteBuffer memory;

    WindowsConnection() throws IOException {
        String list = System.getProperty("jglide.handles");
        if (list == null) {
            throw new IOException("only glide2x.dll starts this command; see 'jglide run --help'");
        }
        long[] handles =
                Arrays.stream(list.split(",", -1)).mapToLong(Long::parseLong).toArray();
        wakesProgram = handles[FROM_JVM];
        endsSleep = new long[] {handles[TO_JVM], handles[CLOSING], handles[PROGRAM]};
        Pointer view = MapViewOfFile(handles[MEMORY], FILE_MAP_WRITE, 0, 0, Protocol.SHARED_BYTES);
        if (view == null) {
            throw RingChannel.otherBuild();
        }
        memory = view.getByteBuffer(0, Protocol.SHARED_BYTES);
    }

    @Override
    public ByteBuffer memory() {
        return memory;
    }

    @Override
    public void wakeProgram() {
        SetEvent(wakesProgram);
    }

    @Override
    public boolean sleep(int milliseconds) {
        int first = WaitForMultipleObjects(endsSleep.length, endsSleep, false, milliseconds);
        return first == 0 || first == WAIT_TIMEOUT;
    }

    private static native @Nullable Pointer MapViewOfFile(
            long mapping, int access, int offsetHigh, int offsetLow, long bytes);

    private static native boolean SetEvent(long event);

    private static native int WaitForMultipleObjects(int count, long[] handles, boolean all, int milliseconds);
}
