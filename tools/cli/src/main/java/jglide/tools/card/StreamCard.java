package jglide.tools.card;

import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.traces.TraceException;
import jglide.traces.card.Bus;
import jglide.traces.play.BackendChoice;
import jglide.voodoo.Host;
import jglide.voodoo.VoodooCard;

/** The software card, in the state at which a register stream starts. */
public final class StreamCard implements Bus, AutoCloseable {
    /** The word of PCI configuration space that allows writes to the {@code fbiInit} registers and to the FIFO. */
    private static final int INIT_ENABLE = 0x40, ALLOW_WRITES = 3;

    private final VoodooCard card;

    /** Opens a card. */
    public StreamCard(DeviceOptions options) {
        card = new VoodooCard(options, new Host() {});
        card.writeConfig(INIT_ENABLE, ALLOW_WRITES);
    }

    /** Opens a card for a stream of this name. */
    public static StreamCard open(BackendChoice backend, Board board, String stream) throws TraceException {
        if (!backend.backend().equals(Device.DEFAULT_BACKEND)) {
            throw new TraceException(stream, "only the backend " + Device.DEFAULT_BACKEND + " plays register streams");
        }
        return new StreamCard(backend.options().withBoard(board));
    }

    /** Makes the card ready for a stream's first write again. */
    public void rewind() {
        card.reset();
        card.writeConfig(INIT_ENABLE, ALLOW_WRITES);
    }

    @Override
    public void write32(int address, int value) {
        card.write32(address, value);
    }

    @Override
    public void write16(int address, int value) {
        card.write16(address, value);
    }

    /** Returns the picture. */
    public Display display() {
        return card.display();
    }

    /** Waits until the card has its full speed. */
    public void warmUp() {
        card.warmUp();
    }

    @Override
    public void close() {
        card.close();
    }
}
