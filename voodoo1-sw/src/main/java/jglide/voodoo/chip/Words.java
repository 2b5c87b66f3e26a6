package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;

/** Arrays in a save state. */
final class Words {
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
