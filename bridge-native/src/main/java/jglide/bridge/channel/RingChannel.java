package jglide.bridge.channel;

import static jglide.bridge.channel.Protocol.AWAITED;
import static jglide.bridge.channel.Protocol.JVM_ASLEEP;
import static jglide.bridge.channel.Protocol.PROGRAM_ASLEEP;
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
import org.jspecify.annotations.Nullable;

/**
 * The JVM's end of {@code channel.c}. Positions count words from the start, and wrap. Asking for the word after a
 * message tells the program that the message has been carried out, and that its reply is ready.
 *
 * <p>Each read throws {@link EOFException} if the program is gone and all that it wrote has been read.
 */
public final class RingChannel {
    private static final VarHandle WORD = MethodHandles.byteBufferViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private static final int RING_WORDS = RING_BYTES / Integer.BYTES;

    /** The ring is read in pieces of at most this many words, with a heartbeat between them. */
    private static final int PIECE_WORDS = 4096;

    private static final int IDLE_MILLISECONDS = 10;

    final IntBuffer ring;

    /** The indices in the ring of the next word, and of the end of the piece that is at hand. */
    int at, end;

    private final ByteBuffer memory;
    private final Connection connection;
    private Runnable heartbeat = () -> {};

    /** The position of the ring's first word. */
    private int lap;

    private long spinUntil;
    private int waitsWithoutSpinning, spinningPenalty;
    private boolean programGone;

    /** Reads from a program. */
    public RingChannel(Connection connection) {
        this.connection = connection;
        memory = connection.memory();
        ring = region(Protocol.RING, RING_BYTES).asIntBuffer();
    }

    /** Sets what is done whenever more words are needed, and now and then while none come. */
    public void onHeartbeat(Runnable heartbeat) {
        this.heartbeat = heartbeat;
    }

    /** Reads the first word, and refuses a library that does not speak this JVM's protocol. */
    public void checkFingerprint() throws IOException {
        if (word() != Protocol.FINGERPRINT) {
            throw otherBuild();
        }
    }

    /** Returns the position of the next word. */
    public int position() {
        return lap + at;
    }

    /** Reads a number. */
    public int word() throws IOException {
        awaitWord();
        return ring.get(at++);
    }

    /** Copies as many of the next words as have come and fit, without reading them, and returns their number. */
    public int peek(int[] words) {
        int count = Math.min(end - at, words.length);
        ring.get(at, words, 0, count);
        return count;
    }

    /** Reads words that {@link #peek} has shown. */
    public void skip(int words) {
        at += words;
    }

    /** Reads what {@code channel_put_bytes} sent. */
    public byte @Nullable [] bytes() throws IOException {
        int length = word();
        if (length == Protocol.NULL_LENGTH) {
            return null;
        }
        byte[] bytes = new byte[checked(length, Protocol.MOST_BYTES, "bytes")];
        for (int done = 0, part; done < length; done += part) {
            awaitWord();
            part = Math.min(Integer.BYTES * (end - at), length - done);
            memory.get(Protocol.RING + Integer.BYTES * at, bytes, done, part);
            at += Math.ceilDiv(part, Integer.BYTES);
        }
        return bytes;
    }

    /** Returns a part of the shared memory. */
    public ByteBuffer region(int offset, int bytes) {
        return memory.slice(offset, bytes).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Reads the shared word at an offset of {@link Protocol}. */
    public int load(int offset) {
        return (int) WORD.getVolatile(memory, offset);
    }

    /** Writes such a word. If it has the value already, it stays in the program's cache. */
    public void store(int offset, int value) {
        if (load(offset) != value) {
            WORD.setVolatile(memory, offset, value);
        }
    }

    private void awaitWord() throws IOException {
        if (at == end) {
            advance();
        }
    }

    /** Frees the words that have been read, and waits for more. */
    private void advance() throws IOException {
        int taken = position();
        heartbeat.run();
        // Read before the program is let go, since it may then wait for something later.
        boolean replying = load(AWAITED) == taken;
        store(TAKEN, taken);
        if (load(PROGRAM_ASLEEP) != 0 && taken - load(AWAITED) >= 0) {
            store(PROGRAM_ASLEEP, 0);
            connection.wakeProgram();
        }
        if (replying) {
            spinUntil = System.nanoTime() + Protocol.SPIN_NANOSECONDS;
        }
        if (load(WRITTEN) == taken && !spin(taken)) {
            sleep(taken);
        }
        int waiting = load(WRITTEN) - taken;
        if (waiting <= 0 || waiting > RING_WORDS) {
            throw damaged("the ring cannot hold " + Integer.toUnsignedString(waiting) + " words");
        }
        at = taken & RING_WORDS - 1;
        end = at + Math.min(waiting, PIECE_WORDS - at % PIECE_WORDS);
        lap = taken - at;
    }

    /** One query is often followed by another sooner than a sleep could end. Where it is not, spinning becomes rare. */
    private boolean spin(int taken) {
        if (spinUntil - System.nanoTime() <= 0 || waitsWithoutSpinning-- > 0) {
            return false;
        }
        while (load(WRITTEN) == taken && spinUntil - System.nanoTime() > 0) {
            Thread.onSpinWait();
        }
        boolean came = load(WRITTEN) != taken;
        waitsWithoutSpinning = came ? 0 : spinningPenalty;
        spinningPenalty = came ? 0 : (2 * spinningPenalty + 1) % Protocol.MOST_WAITS_WITHOUT_SPINNING;
        return came;
    }

    private void sleep(int taken) throws EOFException {
        for (store(JVM_ASLEEP, 1); load(WRITTEN) == taken; store(JVM_ASLEEP, 1)) {
            if (programGone) {
                throw new EOFException();
            }
            programGone = !connection.sleep(IDLE_MILLISECONDS);
            if (load(WRITTEN) == taken) {
                heartbeat.run();
            }
        }
        store(JVM_ASLEEP, 0);
    }

    static int checked(int count, int most, String things) throws IOException {
        if (count < 0 || count > most) {
            throw damaged("a call cannot have " + Integer.toUnsignedString(count) + " " + things);
        }
        return count;
    }

    /** Describes words that the library cannot have written. */
    public static IOException damaged(String cause) {
        return new IOException("the program has overwritten its queued calls: " + cause);
    }

    static IOException otherBuild() {
        return new IOException("this library is from another build of jglide; use the one that 'jglide library' names");
    }
}
