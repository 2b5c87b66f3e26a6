package jglide.bridge.channel;

import static jglide.bridge.channel.Protocol.RING_BYTES;
import static jglide.bridge.channel.Protocol.TAKEN;
import static jglide.bridge.channel.Protocol.WRITTEN;

import java.io.EOFException;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** The JVM's end of the ring. Positions count words from the start, and wrap. */
public final class Channel {
    private static final VarHandle COUNTER =
            MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    static final int RING_WORDS = RING_BYTES / Integer.BYTES;

    /** A program that waits for room is woken once for this many words, so that both sides work in long turns. */
    private static final int TURN_WORDS = RING_WORDS / 4;

    /** The ring is read in pieces of at most this many words, with a heartbeat between them. */
    private static final int PIECE_WORDS = 4096;

    private static final int IDLE_MILLISECONDS = 20;

    private final ByteBuffer memory;
    private final Doorbell doorbell;
    private Runnable heartbeat = () -> {};
    private boolean ended;

    /** Reads from memory that is laid out as {@link Protocol} says. */
    public Channel(ByteBuffer memory, Doorbell doorbell) {
        this.memory = memory;
        this.doorbell = doorbell;
    }

    /** Sets what is done between calls, whenever more words are needed and now and then while none come. */
    public void onHeartbeat(Runnable heartbeat) {
        this.heartbeat = heartbeat;
    }

    /** Returns a part of the memory. */
    public ByteBuffer region(int offset, int bytes) {
        return memory.slice(offset, bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /**
     * Frees the words before a position, waits for one there, and returns how many may be read in one piece.
     *
     * @throws EOFException if the program is gone and all that it wrote has been read
     */
    int advance(int taken) throws IOException {
        store(TAKEN, taken);
        heartbeat.run();
        int waiting;
        while ((waiting = load(WRITTEN) - taken) == 0) {
            if (ended) {
                throw new EOFException();
            }
            ended = !doorbell.await(IDLE_MILLISECONDS);
            heartbeat.run();
        }
        if (waiting < 0 || waiting > RING_WORDS) {
            throw Arguments.damaged("the ring cannot hold " + Integer.toUnsignedString(waiting) + " words");
        }
        // With less in the ring it waits for a reply at most, and would only take a core from a thread that draws.
        if (waiting > RING_WORDS / 2 && taken % TURN_WORDS == 0) {
            doorbell.ring();
        }
        return Math.min(waiting, PIECE_WORDS - Math.floorMod(taken, PIECE_WORDS));
    }

    int load(int counter) {
        return (int) COUNTER.getAcquire(memory, counter);
    }

    void store(int counter, int value) {
        COUNTER.setRelease(memory, counter, value);
    }

    void wakeProgram() {
        doorbell.ring();
    }
}
