package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import jglide.api.register.Field;
import jglide.voodoo.Host;

/**
 * The line that the monitor is scanning. If the host keeps no time, each look moves the beam on by a pseudo-random step.
 * With equal steps, a loop that looks twice in each turn could miss the retrace for ever.
 */
final class Beam {
    /** The parts of {@link #state}. */
    private static final Field LINE = new Field(0, 13), SEED = new Field(13, 19);

    private final Host host;
    private int state;

    Beam(Host host) {
        this.host = host;
    }

    void reset() {
        state = 0;
    }

    /** Returns the line, counted from the start of vertical sync. */
    int look(int totalLines) {
        int hostLine = host.scanLine();
        if (hostLine != Host.UNTIMED) {
            return hostLine;
        }
        int seed = SEED.get(state) * 1_103_515_245 + 12_345, random = SEED.get(SEED.of(seed)) >> 7;
        int line = LINE.get(state);
        // At the top it lingers half of the time, for loops that want to see the retrace several times in a row.
        if (line != 0 || random >= 1 << 11) {
            line += 1 + random % (1 + totalLines / 8);
        }
        state = SEED.of(seed) | LINE.of(line < totalLines ? line : 0);
        return LINE.get(state);
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(state);
    }

    void restore(DataInput in) throws IOException {
        state = in.readInt();
    }
}
