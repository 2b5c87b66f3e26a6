package jglide.traces.foreign.apitrace;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.BitSet;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.foreign.CaptureInput;
import jglide.traces.foreign.CapturedArguments;

/** Reads apitrace's typed values. A type's description comes with its first value, and only its id after that. */
final class ApitraceValues {
    /** The highest id of a function, a type or a stack frame. */
    static final int LAST_ID = 1 << 16;

    private static final int NULL = 0, FALSE = 1, TRUE = 2, NEGATIVE = 3, POSITIVE = 4, FLOAT = 5, DOUBLE = 6;
    private static final int STRING = 7, BLOB = 8, ENUM = 9, BITMASK = 10, ARRAY = 11, STRUCT = 12, POINTER = 13;
    private static final int TWO_FORMS = 14, WIDE_STRING = 15;
    private static final int FRAME_END = 0, FRAME_LAST_TEXT = 3, FRAME_LAST_NUMBER = 5;
    private static final int LONGEST_NAME = 1024;

    private final BitSet enums = new BitSet(), bitmasks = new BitSet(), frames = new BitSet();
    private final CapturedArguments ignored = new CapturedArguments();
    private final CaptureInput in;

    /** One more than the count of each structure's members, or 0 while it is unknown. */
    private int[] structures = {};

    ApitraceValues(CaptureInput in) {
        this.in = in;
    }

    /** Reads a value as an argument. Its data is passed over unless it is wanted. */
    void read(CapturedArguments into, int index, boolean wantsData) throws IOException {
        into.start(index);
        value(into, wantsData ? index : -1, 0);
    }

    String name() throws IOException {
        return new String(in.nextBytes(in.nextNumber(LONGEST_NAME, "a name's length")), StandardCharsets.UTF_8);
    }

    /** Passes over a text, and returns whether it had any characters. */
    boolean skipText() throws IOException {
        int length = in.nextNumber(Limits.BLOB_BYTES, "a text's length");
        in.skip(length);
        return length > 0;
    }

    /** Passes over a list of names, and returns how many it had. */
    int skipNames() throws IOException {
        int count = count();
        for (int i = 0; i < count; i++) {
            skipText();
        }
        return count;
    }

    void skipBacktrace() throws IOException {
        for (int left = count(); left > 0; left--) {
            if (isNew(frames)) {
                skipFrame();
            }
        }
    }

    private void skipFrame() throws IOException {
        for (int detail = in.nextByte(); detail != FRAME_END; detail = in.nextByte()) {
            if (detail <= FRAME_LAST_TEXT) {
                skipText();
            } else if (detail <= FRAME_LAST_NUMBER) {
                in.nextNumber();
            } else {
                throw new Malformed("a stack frame has a detail of the unknown kind " + detail);
            }
        }
    }

    /** A pointer keeps its low 32 bits, which are enough to find an offset in what it points at. */
    private void value(CapturedArguments into, int dataIndex, int depth) throws IOException {
        int type = in.nextByte();
        switch (type) {
            case FLOAT -> into.add(in.nextWord());
            case NULL, FALSE -> into.add(0);
            case TRUE -> into.add(1);
            case NEGATIVE -> into.add((int) -in.nextNumber());
            case POSITIVE, POINTER -> into.add((int) in.nextNumber());
            case ARRAY -> values(count(), into, dataIndex, depth);
            case STRUCT -> values(members(), into, dataIndex, depth);
            default -> rareValue(type, into, dataIndex, depth);
        }
    }

    private void values(int count, CapturedArguments into, int dataIndex, int depth) throws IOException {
        Limits.within(depth + 1, Limits.NESTING, "the nesting of values");
        for (int i = 0; i < count; i++) {
            value(into, dataIndex, depth + 1);
        }
    }

    private void rareValue(int type, CapturedArguments into, int dataIndex, int depth) throws IOException {
        switch (type) {
            case ENUM -> {
                for (int left = isNew(enums) ? count() : 0; left > 0; left--) {
                    skipText();
                    skipValue(depth);
                }
                values(1, into, dataIndex, depth);
            }
            case BITMASK -> {
                for (int left = isNew(bitmasks) ? count() : 0; left > 0; left--) {
                    skipText();
                    in.nextNumber();
                }
                into.add((int) in.nextNumber());
            }
            case BLOB -> {
                int size = in.nextNumber(into.room(), "the size of a call's data");
                if (dataIndex < 0) {
                    in.skip(size);
                } else {
                    into.setData(dataIndex, in.nextBytes(size));
                }
            }
            case DOUBLE -> {
                long bits = Integer.toUnsignedLong(in.nextWord()) | (long) in.nextWord() << Integer.SIZE;
                into.add(Float.floatToRawIntBits((float) Double.longBitsToDouble(bits)));
            }
            case STRING -> skipText();
            case WIDE_STRING -> {
                for (int left = count(); left > 0; left--) {
                    in.nextNumber();
                }
            }
            case TWO_FORMS -> {
                // The first of the two values is only a description.
                skipValue(depth);
                values(1, into, dataIndex, depth);
            }
            default -> throw new Malformed("a value is of the unknown type " + type);
        }
    }

    private void skipValue(int depth) throws IOException {
        ignored.clear();
        ignored.start(0);
        values(1, ignored, -1, depth);
    }

    private int members() throws IOException {
        int id = in.nextNumber(LAST_ID, "an id");
        if (id >= structures.length) {
            structures = Arrays.copyOf(structures, 2 * id + 1);
        }
        if (structures[id] == 0) {
            skipText();
            structures[id] = skipNames() + 1;
        }
        return structures[id] - 1;
    }

    private boolean isNew(BitSet known) throws IOException {
        int id = in.nextNumber(LAST_ID, "an id");
        boolean isNew = !known.get(id);
        known.set(id);
        return isNew;
    }

    private int count() throws IOException {
        return in.nextNumber(Limits.ARRAY_LENGTH, "the length of an array");
    }
}
