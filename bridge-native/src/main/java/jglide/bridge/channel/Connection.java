package jglide.bridge.channel;

import com.sun.jna.Platform;
import java.io.IOException;
import java.nio.ByteBuffer;

/** The JVM's tie to its program: all that a {@link RingChannel} needs from the operating system. */
public interface Connection {
    /**
     * Takes what the library gave this process.
     *
     * @throws IOException if no library started it, or one of another build
     */
    static Connection inherited() throws IOException {
        return Platform.isWindows() ? new WindowsConnection() : new LinuxConnection();
    }

    /** Returns the shared memory, laid out as {@link Protocol} says. */
    ByteBuffer memory();

    /** Wakes the program. */
    void wakeProgram();

    /** Sleeps until the program wakes the JVM, or for a time. Returns false if the program is gone. */
    boolean sleep(int milliseconds);
}
