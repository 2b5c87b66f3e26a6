package jglide.bridge.lfb;

import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import jglide.api.register.Address;
import org.jspecify.annotations.Nullable;

/** The memory behind a lock's pointer, and a copy of what it held when it was last looked at. Rows are the pointer's. */
final class Aperture {
    /** Marks what has not been stored. As RGB 565 it is a loud pink; no byte is 0 or 255, as in a usual alpha. */
    static final short UNUSED = (short) 0xE8B9;

    /** Pixels that the program has stored side by side. */
    record Run(int x, int y, byte[] pixels) {}

    /** One way to show the picture, with the rows of it that are known. */
    private record View(List<?> key, byte[] @Nullable [] rows) {}

    private final ByteBuffer memory;
    private final MemorySegment live;
    private final int width, height;
    private final byte[] known, unusedRow;
    private final MemorySegment knownSegment;

    /** The rows that show the view as it now is, and those that hold only {@link #UNUSED}. */
    private final BitSet current = new BitSet(), blank = new BitSet();

    /** The one before is kept, since programs often read and write by turns. */
    private View view, previous;

    private int pixelBytes = Short.BYTES;

    Aperture(ByteBuffer memory, int width, int height) {
        this.memory = memory;
        this.width = width;
        this.height = height;
        live = MemorySegment.ofBuffer(memory);
        known = new byte[height * stride(Integer.BYTES)];
        knownSegment = MemorySegment.ofArray(known);
        memory.get(0, known);
        ByteBuffer row = ByteBuffer.allocate(Integer.BYTES * width).order(ByteOrder.LITTLE_ENDIAN);
        while (row.hasRemaining()) {
            row.putShort(UNUSED);
        }
        unusedRow = row.array();
        view = previous = new View(List.of(), new byte[height][]);
    }

    static int stride(int pixelBytes) {
        return Address.LFB_ROW_PIXELS * pixelBytes;
    }

    /** Chooses what the memory is to show. Equal keys give equal bytes for an unchanged picture. */
    void select(List<?> key, int nextPixelBytes) {
        if (key.equals(view.key) && nextPixelBytes == pixelBytes) {
            return;
        }
        View next = key.equals(previous.key) ? previous : new View(key, new byte[height][]);
        previous = view;
        view = next;
        current.clear();
        if (nextPixelBytes != pixelBytes) {
            blank.clear();
        }
        pixelBytes = nextPixelBytes;
        for (int y = 0; y < height; y++) {
            byte[] row = view.rows[y];
            if (row != null) {
                show(y, row);
            }
        }
    }

    void outdate(BitSet rows) {
        current.andNot(rows);
        for (int y = rows.nextSetBit(0); y >= 0; y = rows.nextSetBit(y + 1)) {
            view.rows[y] = null;
            previous.rows[y] = null;
        }
    }

    boolean showsAnyRow() {
        return !current.isEmpty();
    }

    /** Returns the rows that do not show the view. */
    BitSet outdatedRows() {
        BitSet rows = (BitSet) current.clone();
        rows.flip(0, height);
        return rows;
    }

    /** Sets a row to what the view has there, and keeps the array. */
    void show(int y, byte[] row) {
        view.rows[y] = row;
        put(y, row);
        current.set(y);
        blank.clear(y);
    }

    /** Fills the rows that do not show the view with {@link #UNUSED}. */
    void blankOutdatedRows() {
        BitSet rows = outdatedRows();
        rows.andNot(blank);
        rows.stream().forEach(y -> put(y, unusedRow));
        blank.or(rows);
    }

    private void put(int y, byte[] row) {
        memory.put(y * stride(pixelBytes), row, 0, width * pixelBytes);
        System.arraycopy(row, 0, known, y * stride(pixelBytes), width * pixelBytes);
    }

    /** Returns each run of pixels of a size that has changed in some rows. It does not write to the memory. */
    List<Run> collect(BitSet rows, int storedBytes) {
        List<Run> runs = new ArrayList<>();
        int stride = stride(storedBytes), length = width * storedBytes;
        for (int y = rows.nextSetBit(0); y >= 0; y = rows.nextSetBit(y + 1)) {
            long start = (long) y * stride;
            if (MemorySegment.mismatch(live, start, start + length, knownSegment, start, start + length) >= 0) {
                collectRow(y, storedBytes, runs);
            }
        }
        return runs;
    }

    private void collectRow(int y, int storedBytes, List<Run> runs) {
        int row = y * stride(storedBytes), length = width * storedBytes;
        byte[] seen = new byte[length];
        memory.get(row, seen);
        for (int end = 0, same; (same = Arrays.mismatch(seen, end, length, known, row + end, row + length)) >= 0; ) {
            int start = end + same & -storedBytes;
            end = start + storedBytes;
            while (end < length && differs(seen, end, row + end, storedBytes)) {
                end += storedBytes;
            }
            runs.add(new Run(start / storedBytes, y, Arrays.copyOfRange(seen, start, end)));
        }
        System.arraycopy(seen, 0, known, row, length);
        blank.clear(y);
    }

    private boolean differs(byte[] seen, int at, int knownAt, int bytes) {
        int changes = seen[at] ^ known[knownAt] | seen[at + 1] ^ known[knownAt + 1];
        return changes != 0
                || bytes > Short.BYTES && differs(seen, at + Short.BYTES, knownAt + Short.BYTES, Short.BYTES);
    }
}
