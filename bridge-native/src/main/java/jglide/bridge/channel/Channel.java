package jglide.bridge.channel;

import static jglide.bridge.channel.Protocol.RING;
import static jglide.bridge.channel.Protocol.RING_BYTES;
import static jglide.bridge.channel.Protocol.TAKEN;
import static jglide.bridge.channel.Protocol.WRITTEN;

import java.io.EOFException;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;

/** The JVM's end of the ring. Positions count words from the start, and wrap. */
public final class Channel {
    private static final VarHandle COUNTER =
            MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);
    private static final int RING_WORDS = RING_BYTES / Integer.BYTES;

    /** A program that waits for room is woken once for this many words, so that both sides work in long turns. */
    private static final int TURN_WORDS = RING_WORDS / 4;

    private static final int IDLE_MILLISECONDS = 20;

    private final ByteBuffer memory;
    private final Doorbell doorbell;
    private final IntBuffer ring;
    private Runnable heartbeat = () -> {};
    private int taken;
    private boolean ended;

    /** Reads from memory that is laid out as {@link Protocol} says. */
    public Channel(ByteBuffer memory, Doorbell doorbell) {
        this.memory = memory;
        this.doorbell = doorbell;
        this.ring = region(RING, RING_BYTES).asIntBuffer();
    }

    /** Sets what is done between calls, whenever more words are needed and now and then while none come. */
    public void onHeartbeat(Runnable heartbeat) {
        this.heartbeat = heartbeat;
    }

    /** Returns a part of the memory. */
    public ByteBuffer region(int offset, int bytes) {
        return memory.slice(offset, bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    int taken() {
        return taken;
    }

    /**
     * Waits for at least one word, and returns how many it has copied.
     *
     * @throws EOFException if the program is gone and all that it wrote has been read
     */
    int read(int[] words, int offset) throws IOException {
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
        int first = taken & RING_WORDS - 1;
        int count = Math.min(waiting, Math.min(words.length - offset, RING_WORDS - first));
        ring.get(first, words, offset, count);
        taken += count;
        store(TAKEN, taken);
        // With less in the ring it waits for a reply at most, and would only take a core from a thread that draws.
        if (waiting > RING_WORDS / 2 && first / TURN_WORDS != (first + count) / TURN_WORDS) {
            doorbell.ring();
        }
        return count;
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
