package jglide.traces.play;

import java.io.IOException;
import jglide.api.Device;
import jglide.traces.CallReader;
import jglide.traces.EntryCursor;
import jglide.traces.TraceException;
import jglide.traces.TracePlayer;
import jglide.traces.TraceReader;
import org.jspecify.annotations.Nullable;

/** A trace of either kind on a device or a card of its own, played one entry at a time. */
public final class Playthrough implements AutoCloseable {
    private final EntryCursor cursor;
    private final TracePlayer player;
    private final @Nullable Device device;

    /**
     * Opens what a reader's trace plays on. The reader stays the caller's to close.
     *
     * @param name what messages call the trace
     */
    public Playthrough(TraceReader reader, String name, BackendChoice backend) throws TraceException {
        cursor = EntryCursor.of(reader);
        if (reader instanceof CallReader) {
            device = backend.open(reader.board());
            player = backend.player(device);
        } else {
            device = null;
            player = new CardPlayer(backend.openCard(reader.board(), name), backend.profile(), name);
        }
    }

    /** Returns the place in the trace. */
    public EntryCursor cursor() {
        return cursor;
    }

    /** Returns the player, which is a {@link CardPlayer} for a register trace. */
    public TracePlayer player() {
        return player;
    }

    /** Returns the device, or null for a register trace. */
    public @Nullable Device device() {
        return device;
    }

    /** Moves to the next entry and plays it. Returns whether there is one. */
    public boolean step() throws IOException {
        if (!cursor.next()) {
            return false;
        }
        cursor.execute(player);
        return true;
    }

    @Override
    public void close() {
        if (device != null) {
            device.close();
        } else {
            ((CardPlayer) player).card().close();
        }
    }
}
