package jglide.bridge.channel;

import com.sun.jna.LastErrorException;
import com.sun.jna.Native;
import com.sun.jna.Platform;
import com.sun.jna.Pointer;

/** Linux's system calls, and their numbers on 64-bit x86 and Arm. */
final class Libc {
    static final int PROT_READ_WRITE = 3, MAP_SHARED = 1, SEEK_END = 2;
    static final int F_GET_SEALS = 1034, F_SEAL_SHRINK = 2;
    static final int POLLIN = 1, MSG_DONTWAIT = 0x40, MSG_NOSIGNAL = 0x4000;
    static final int SOL_SOCKET = 1, SO_PEERCRED = 17;

    static {
        Native.register(Libc.class, Platform.C_LIBRARY_NAME);
    }

    private Libc() {}

    static native Pointer mmap(long address, long length, int protection, int flags, int descriptor, long offset)
            throws LastErrorException;

    static native long lseek(int descriptor, long offset, int whence);

    static native int fcntl(int descriptor, int command);

    /** A {@code pollfd} is two ints: the descriptor, and the events asked for in the low half of the second. */
    static native int poll(int[] descriptors, long count, int milliseconds);

    static native long recv(int socket, byte[] bytes, long length, int flags);

    static native long send(int socket, byte[] bytes, long length, int flags);

    static native int getsockopt(int socket, int level, int option, int[] value, int[] length);
}
