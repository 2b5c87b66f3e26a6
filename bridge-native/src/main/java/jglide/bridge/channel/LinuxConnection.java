package jglide.bridge.channel;

import static jglide.bridge.channel.Protocol.FROM_PROGRAM_DESCRIPTOR;
import static jglide.bridge.channel.Protocol.MEMORY_DESCRIPTOR;
import static jglide.bridge.channel.Protocol.SHARED_BYTES;
import static jglide.bridge.channel.Protocol.TO_PROGRAM_DESCRIPTOR;

import com.sun.jna.LastErrorException;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The other end of {@code linux.c}. The memory and the pipes have no names, so nobody else can open them. */
final class LinuxConnection implements Connection {
    /** The numbers on 64-bit x86 and Arm. */
    private static final int PROT_READ_WRITE = 3,
            MAP_SHARED = 1,
            SEEK_END = 2,
            F_GET_SEALS = 1034,
            F_SEAL_SHRINK = 2,
            POLLIN = 1;

    static {
        Native.register(LinuxConnection.class, Platform.C_LIBRARY_NAME);
    }

    private final byte[] bytes = new byte[64];

    /** A {@code pollfd}: the descriptor, and the events asked for in the low half of the next int. */
    private final int[] request = {FROM_PROGRAM_DESCRIPTOR, POLLIN};

    private final ByteBuffer memory;

    LinuxConnection() throws IOException {
        int seals = fcntl(MEMORY_DESCRIPTOR, F_GET_SEALS);
        // Memory that could shrink would let the program crash the JVM.
        if (seals < 0 || (seals & F_SEAL_SHRINK) == 0) {
            throw new IOException("only libglide2x.so starts this command; see 'jglide run --help'");
        }
        if (lseek(MEMORY_DESCRIPTOR, 0, SEEK_END) != SHARED_BYTES) {
            throw RingChannel.otherBuild();
        }
        memory = mmap(0, SHARED_BYTES, PROT_READ_WRITE, MAP_SHARED, MEMORY_DESCRIPTOR, 0)
                .getByteBuffer(0, SHARED_BYTES);
    }

    @Override
    public ByteBuffer memory() {
        return memory;
    }

    /** The write does not block, and a full pipe holds enough to wake the program. */
    @Override
    public void wakeProgram() {
        write(TO_PROGRAM_DESCRIPTOR, bytes, 1);
    }

    @Override
    public boolean sleep(int milliseconds) {
        return poll(request, 1, milliseconds) <= 0 || read(FROM_PROGRAM_DESCRIPTOR, bytes, bytes.length) != 0;
    }

    private static native Pointer mmap(
            long address, long length, int protection, int flags, int descriptor, long offset)
            throws LastErrorException;

    private static native long lseek(int descriptor, long offset, int whence);

    private static native int fcntl(int descriptor, int command);

    private static native int poll(int[] requests, long count, int milliseconds);

    private static native long read(int descriptor, byte[] bytes, long length);

    private static native long write(int descriptor, byte[] bytes, long length);
}
