package jglide.api.spi;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jglide.api.Board;
import jglide.api.TexInfo;
import jglide.api.TextureLayout;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Tmu;

/** The books of the {@code guTex*} calls: it hands out each TMU's memory from the bottom up, and frees only all at once. */
public final class TextureManager {
    /** The id that stands for no texture. */
    public static final int NO_TEXTURE = -1;

    /** No texture may straddle this address. */
    static final int BANK_BOUNDARY = 2 << 20;

    private static final int MOST_TEXTURES = 1024;

    private final int capacity;
    private final int[] used;
    private final List<ManagedTexture> textures = new ArrayList<>();

    TextureManager(Board board) {
        capacity = board.textureMB() << 20;
        used = new int[board.tmus()];
    }

    /** Returns whether an id has been handed out. */
    public boolean has(int id) {
        return id >= 0 && id < textures.size();
    }

    /** Returns the texture of an id that has been handed out. */
    public ManagedTexture get(int id) {
        return textures.get(id);
    }

    /** Writes the books into a save state. */
    public void save(DataOutput out) throws IOException {
        for (int bytes : used) {
            out.writeInt(bytes);
        }
        out.writeShort(textures.size());
        for (ManagedTexture texture : textures) {
            texture.save(out);
        }
    }

    /** Reads what {@link #save} wrote for the same board. */
    public void restore(DataInput in) throws IOException {
        reset();
        for (int tmu = 0; tmu < used.length; tmu++) {
            used[tmu] = in.readInt();
        }
        for (int left = in.readShort(); left > 0; left--) {
            textures.add(ManagedTexture.restore(in));
        }
    }

    static boolean straddlesBanks(int address, int bytes) {
        return address < BANK_BOUNDARY && address + bytes > BANK_BOUNDARY;
    }

    int capacity() {
        return capacity;
    }

    int available(Tmu tmu) {
        return capacity - used[tmu.value()];
    }

    int allocate(Tmu tmu, LevelMask evenOdd, TexInfo shape, ManagedTexture.Sampling sampling) {
        int unit = tmu.value();
        int bytes =
                TextureLayout.memoryBytes(evenOdd, shape.smallLod(), shape.largeLod(), shape.aspect(), shape.format());
        if (straddlesBanks(used[unit], bytes)) {
            // As in Glide, the rest of the first bank is lost even if there is no second.
            used[unit] = BANK_BOUNDARY;
        }
        if (bytes > available(tmu) || textures.size() == MOST_TEXTURES) {
            return NO_TEXTURE;
        }
        int base = used[unit] - TextureLayout.levelOffset(evenOdd, shape.largeLod(), shape.aspect(), shape.format());
        used[unit] += bytes;
        textures.add(new ManagedTexture(
                tmu, evenOdd, base, shape, sampling, false, new byte[TextureLayout.NCC_TABLE_BYTES]));
        return textures.size() - 1;
    }

    void change(int id, TexInfo shape, ManagedTexture.Sampling sampling) {
        ManagedTexture old = get(id);
        textures.set(
                id, new ManagedTexture(old.tmu(), old.evenOdd(), old.base(), shape, sampling, true, old.nccTable()));
    }

    void reset() {
        textures.clear();
        Arrays.fill(used, 0);
    }
}
