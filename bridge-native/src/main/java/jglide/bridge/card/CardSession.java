package jglide.bridge.card;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import jglide.api.Card;
import jglide.api.VideoMode;
import jglide.api.register.Address;
import jglide.api.register.Init;
import jglide.api.register.Pci;
import jglide.api.register.Register;
import jglide.api.register.Status;
import jglide.bridge.channel.CallReply;
import jglide.bridge.channel.Protocol;
import jglide.bridge.channel.RingChannel;

/** Takes the messages of {@code card.c} from a channel and carries them out. */
public final class CardSession {
    private static final int CODE_SHIFT = 24, NUMBER_MASK = (1 << CODE_SHIFT) - 1;

    private final RingChannel channel;
    private final CallReply out;
    private final ByteBuffer apertures;
    private final Card target, card;
    private final Runnable capture;
    private final int[] peeked = new int[4096];
    private int[] screen = {};
    private boolean hasWritten;

    /**
     * Prepares a session.
     *
     * @param target where the host's accesses go: the card, or a recorder of it
     * @param card the card itself, for what the host has not asked for
     * @param capture is run when the host asks for a capture
     */
    public CardSession(RingChannel channel, Card target, Card card, Runnable capture) {
        this.channel = channel;
        this.target = target;
        this.card = card;
        this.capture = capture;
        out = new CallReply(channel);
        apertures = channel.region(Protocol.APERTURES, 2 * Protocol.APERTURE_BYTES);
    }

    /** Returns when the host has closed the card, or is gone. */
    public void run() throws IOException {
        try {
            channel.checkFingerprint();
            while (true) {
                serve(channel.word());
                takeWrites();
            }
        } catch (EOFException _) {
            // All that the host wrote has been carried out.
        }
    }

    /** Returns whether the host has written to the card's 16 MB. */
    public boolean hasWritten() {
        return hasWritten;
    }

    /** A short cut for the writes that come next. One copy brings them from the other core faster than single reads. */
    private void takeWrites() {
        int[] words = peeked;
        int at = 0;
        for (int last = channel.peek(words) - 2; at < last; ) {
            int first = words[at];
            if (first >>> CODE_SHIFT == Protocol.CARD_WRITE) {
                target.write32(first, words[at + 1]);
                at += 2;
            } else if (first >>> CODE_SHIFT == Protocol.CARD_WRITE_MASKED) {
                target.write(first & NUMBER_MASK, words[at + 1], words[at + 2]);
                at += 3;
            } else {
                break;
            }
        }
        hasWritten |= at > 0;
        channel.skip(at);
    }

    private void serve(int first) throws IOException {
        int code = first >>> CODE_SHIFT, number = first & NUMBER_MASK;
        hasWritten |= code == Protocol.CARD_WRITE || code == Protocol.CARD_WRITE_MASKED;
        out.begin();
        switch (code) {
            case Protocol.CARD_WRITE -> target.write32(number, channel.word());
            case Protocol.CARD_WRITE_MASKED -> target.write(number, channel.word(), channel.word());
            case Protocol.CARD_READ -> read(number, Math.min(channel.word(), Protocol.CARD_READ_AHEAD_WORDS));
            case Protocol.CARD_WRITE_CONFIG -> target.writeConfig(number, channel.word(), channel.word());
            case Protocol.CARD_READ_CONFIG -> out.put(target.readConfig(number));
            case Protocol.CARD_MAP_AT -> target.mapAt(number << CODE_SHIFT);
            case Protocol.CARD_RESET -> target.reset();
            case Protocol.CARD_RETRACE -> target.retrace();
            case Protocol.CARD_DESCRIBE -> describe();
            case Protocol.CARD_SCAN_OUT -> scanOut(number);
            case Protocol.CARD_SAVE -> save();
            case Protocol.CARD_RESTORE -> restore(number);
            case Protocol.CARD_CAPTURE -> capture.run();
            default -> throw RingChannel.damaged("a card has no message " + code);
        }
    }

    private void read(int address, int count) {
        for (int i = 0; i < count; i++) {
            out.put(target.read32(address + Integer.BYTES * i));
        }
    }

    private void describe() {
        VideoMode mode = card.videoMode();
        long refresh = Double.doubleToLongBits(mode.refreshHz());
        out.put((int) refresh, (int) (refresh >> Integer.SIZE), mode.width(), mode.height());
        out.put(mode.totalLines(), mode.retraceLines(), mode.hasMonitor() ? 1 : 0, colorBuffers());
        out.put(Status.DISPLAYED_BUFFER.get(card.read32(Address.of(Register.STATUS))), card.baseAddress());
    }

    /** The guest may have put the DAC in the place of {@code fbiInit2}. */
    private int colorBuffers() {
        int enabled = card.readConfig(Pci.INIT_ENABLE);
        card.writeConfig(Pci.INIT_ENABLE, Pci.INIT_ENABLE_DAC_READS.with(enabled, false));
        int init2 = card.read32(Address.of(Register.FBI_INIT2));
        card.writeConfig(Pci.INIT_ENABLE, enabled);
        return Init.FBI_INIT2_TRIPLE_BUFFER.isSet(init2) ? 3 : 2;
    }

    private void scanOut(int firstRow) {
        int width = card.videoMode().width(), height = card.videoMode().height();
        if (screen.length != width * height) {
            screen = new int[width * height];
        }
        if (firstRow == 0) {
            card.scanOut(screen, 0, width);
        }
        int rows = Math.min(height - firstRow, apertures.capacity() / Integer.BYTES / width);
        apertures.asIntBuffer().put(screen, firstRow * width, rows * width);
        out.put(rows);
    }

    private void save() throws IOException {
        ByteArrayOutputStream state = new ByteArrayOutputStream();
        target.save(state);
        apertures.put(0, state.toByteArray());
        out.put(state.size());
    }

    private void restore(int length) {
        byte[] state = new byte[length], cause = {};
        apertures.get(0, state);
        try {
            target.restore(new ByteArrayInputStream(state));
        } catch (IOException e) {
            cause = String.valueOf(e.getMessage()).getBytes(UTF_8);
        }
        out.put(cause.length);
        out.put(cause);
    }
}
