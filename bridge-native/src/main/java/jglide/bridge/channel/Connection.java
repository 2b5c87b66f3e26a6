package jglide.bridge.channel;

import static jglide.bridge.channel.Protocol.MEMORY_DESCRIPTOR;
import static jglide.bridge.channel.Protocol.SHARED_BYTES;
import static jglide.bridge.channel.Protocol.SOCKET_DESCRIPTOR;

import java.io.IOException;
import java.nio.ByteBuffer;

/** The socket and the memory that the library gave this process. They have no names, so nobody else can open them. */
public final class Connection implements Doorbell {
    private final byte[] rings = new byte[256];
    private final int[] waitFor = new int[2];
    private final ByteBuffer memory;

    /** Maps the memory. */
    public Connection() throws IOException {
        int seals = Libc.fcntl(MEMORY_DESCRIPTOR, Libc.F_GET_SEALS);
        // Memory that could shrink would let the program crash the JVM.
        if (seals < 0 || (seals & Libc.F_SEAL_SHRINK) == 0) {
            throw new IOException("only libglide2x.so starts this command; see 'jglide run --help'");
        }
        if (Libc.lseek(MEMORY_DESCRIPTOR, 0, Libc.SEEK_END) != SHARED_BYTES) {
            throw Arguments.otherBuild();
        }
        memory = Libc.mmap(0, SHARED_BYTES, Libc.PROT_READ_WRITE, Libc.MAP_SHARED, MEMORY_DESCRIPTOR, 0)
                .getByteBuffer(0, SHARED_BYTES);
    }

    /** Returns the memory, laid out as {@link Protocol} says. */
    public ByteBuffer memory() {
        return memory;
    }

    /** Asks the program to end, with SIGTERM. */
    public void endProgram() {
        int[] credentials = new int[3], length = {Integer.BYTES * credentials.length};
        if (Libc.getsockopt(SOCKET_DESCRIPTOR, Libc.SOL_SOCKET, Libc.SO_PEERCRED, credentials, length) == 0) {
            ProcessHandle.current()
                    .parent()
                    .filter(parent -> parent.pid() == credentials[0])
                    .ifPresent(ProcessHandle::destroy);
        }
    }

    /** If the socket is full, the program has rings enough to wake it. */
    @Override
    public void ring() {
        Libc.send(SOCKET_DESCRIPTOR, rings, 1, Libc.MSG_DONTWAIT | Libc.MSG_NOSIGNAL);
    }

    @Override
    public boolean await(int milliseconds) {
        waitFor[0] = SOCKET_DESCRIPTOR;
        waitFor[1] = Libc.POLLIN;
        // A program that dies with rings unread leaves an error rather than an end.
        return Libc.poll(waitFor, 1, milliseconds) <= 0
                || Libc.recv(SOCKET_DESCRIPTOR, rings, rings.length, Libc.MSG_DONTWAIT) > 0;
    }
}
