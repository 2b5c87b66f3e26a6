package jglide.traces.format;

import java.util.Arrays;
import jglide.api.register.Address;
import jglide.api.register.Register;
import jglide.traces.card.CardWrites;
import jglide.traces.codec.Malformed;

/**
 * The aligned writes of a register trace's chunk. Addresses are stored as steps, which repeat from one triangle to the
 * next. Values are sorted into a column for each register, where they are alike, and one for memory.
 */
final class WriteColumns {
    /** The most writes in a chunk. */
    static final int MOST = 1 << 18;

    private static final int MEMORY = Register.COUNT, ADDRESS = Address.SIZE - 1;

    private final ColumnCodec codec = new ColumnCodec();
    private final int[][] columns = new int[MEMORY + 1][0];
    private final int[] lengths = new int[MEMORY + 1];
    private final Bytes steps = new Bytes();

    /** Each write's address, plus 1 if it is of 16 bits. Only reading fills it. */
    private int[] addresses = {};

    private int count, taken, previous;

    int count() {
        return count;
    }

    void add(int address, int value, boolean narrow) {
        int step = address - previous >> 1, column = column(address);
        steps.putWord((step << 1 ^ step >> 31) << 1 | (narrow ? 1 : 0));
        previous = address;
        if (lengths[column] == columns[column].length) {
            columns[column] = Arrays.copyOf(columns[column], 2 * lengths[column] + 16);
        }
        columns[column][lengths[column]++] = value;
        count++;
    }

    /** Writes the three parts, which zstd should pack apart, and forgets the writes. */
    void write(Bytes addressPart, Bytes registerPart, Bytes memoryPart) {
        addressPart.putNumber(count);
        addressPart.putAll(steps.array(), steps.size());
        for (int column = 0; column < MEMORY; column++) {
            if (lengths[column] > 0) {
                codec.write(columns[column], VertexColumns.NO_OOWS, lengths[column], registerPart);
            }
        }
        memoryPart.putFixed(columns[MEMORY], lengths[MEMORY]);
        Arrays.fill(lengths, 0);
        steps.resize(0);
        count = 0;
        previous = 0;
    }

    void read(Bytes in) throws Malformed {
        count = in.next(MOST, "the number of writes");
        taken = 0;
        Arrays.fill(lengths, 0);
        readAddresses(in);
        for (int column = 0; column <= MEMORY; column++) {
            // Columns that once were long do not stay so, which bounds the memory of all together.
            if (columns[column].length < lengths[column] || columns[column].length > 8 * lengths[column] + 4096) {
                columns[column] = new int[2 * lengths[column]];
            }
            if (column == MEMORY) {
                in.nextFixed(columns[column], lengths[column]);
            } else if (lengths[column] > 0) {
                ColumnCodec.read(in, VertexColumns.NO_OOWS, lengths[column], columns[column]);
            }
        }
        Arrays.fill(lengths, 0);
    }

    /** Returns how many of the writes that were read have been handed out. */
    int taken() {
        return taken;
    }

    /** Hands out the writes up to a number, or up to and with a swap. */
    void take(int end, CardWrites into) {
        while (taken < end) {
            int address = addresses[taken++], column = column(address);
            into.add(address & ~1, columns[column][lengths[column]++], (address & 1) == 0 ? -1 : 0xFFFF);
            if (column == Register.SWAPBUFFER_CMD) {
                return;
            }
        }
    }

    private void readAddresses(Bytes in) throws Malformed {
        if (addresses.length < count) {
            addresses = new int[Math.max(count, 2 * addresses.length)];
        }
        for (int i = 0, address = 0; i < count; i++) {
            int code = in.nextWord();
            address = address + ((code >>> 2 ^ -(code >> 1 & 1)) << 1) & ADDRESS;
            addresses[i] = address | code & 1;
            lengths[column(address)]++;
        }
    }

    private static int column(int address) {
        return address >= Address.LFB ? MEMORY : Address.REGISTER.get(address);
    }
}
