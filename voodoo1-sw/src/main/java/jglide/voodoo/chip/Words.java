package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/** Words as bytes: on the bus, and in a save state. */
final class Words {
    /** Little-endian words at any offset of a byte array. */
    static final VarHandle IN_BYTES = MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

    private Words() {}

    static void save(DataOutput out, int[] words) throws IOException {
        for (int word : words) {
            out.writeInt(word);
        }
    }

    static void restore(DataInput in, int[] words) throws IOException {
        for (int i = 0; i < words.length; i++) {
            words[i] = in.readInt();
        }
    }
}
