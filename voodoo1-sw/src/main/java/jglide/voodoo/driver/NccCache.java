package jglide.voodoo.driver;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import jglide.api.spi.TextureManager;

/** Remembers which managed textures own a TMU's two NCC tables, and replaces them by turns. */
final class NccCache {
    private final int[] owners = {TextureManager.NO_TEXTURE, TextureManager.NO_TEXTURE};
    private int next;

    /** Returns the texture's table, or -1. */
    int find(int id) {
        return owners[0] == id ? 0 : owners[1] == id ? 1 : -1;
    }

    /** Returns the table that the caller must now load. */
    int claim(int id) {
        int table = next;
        owners[table] = id;
        next ^= 1;
        return table;
    }

    void forget() {
        Arrays.fill(owners, TextureManager.NO_TEXTURE);
    }

    void save(DataOutput out) throws IOException {
        out.writeInt(owners[0]);
        out.writeInt(owners[1]);
        out.writeBoolean(next == 1);
    }

    void restore(DataInput in) throws IOException {
        owners[0] = in.readInt();
        owners[1] = in.readInt();
        next = in.readBoolean() ? 1 : 0;
    }
}
