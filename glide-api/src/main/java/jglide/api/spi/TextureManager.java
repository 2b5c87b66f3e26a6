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
import jglide.api.constants.GlideConstant;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Tmu;
import jglide.api.spi.ManagedTexture.Sampling;

/** The textures of the {@code guTex*} calls. It hands out each TMU's memory from the bottom up, and frees it all at once. */
public final class TextureManager {
    /** The id that stands for no texture. */
    public static final int NO_TEXTURE = -1;

    /** No texture may straddle this address. */
    static final int BANK_BOUNDARY = 2 << 20;

    private static final int MOST_TEXTURES = 1024;

    /** The value by which {@code guTexChangeAttributes} leaves an attribute as it is. */
    private static final int KEEP = -1;

    private final Checks check;
    private final int capacity;
    private final int[] used;
    private final List<ManagedTexture> textures = new ArrayList<>();

    TextureManager(Board board, Checks check) {
        this.check = check;
        capacity = board.textureMB() << 20;
        used = new int[board.tmus()];
    }

    /** Tests that an id has been handed out. */
    public boolean has(String call, int id) {
        return (id >= 0 && id < textures.size()) || check.drop(call, "no texture has the id " + id);
    }

    /** Returns the texture of an id that has been handed out. */
    public ManagedTexture get(int id) {
        return textures.get(id);
    }

    /** Writes the textures and the memory in use into a save state. */
    public void save(DataOutput out) throws IOException {
        for (int bytes : used) {
            out.writeInt(bytes);
        }
        out.writeShort(textures.size());
        for (ManagedTexture texture : textures) {
            texture.save(out);
        }
    }

    /** Reads what {@link #save} wrote for the same board, and returns whether that could have written it. */
    public boolean restore(DataInput in) throws IOException {
        reset();
        for (int tmu = 0; tmu < used.length; tmu++) {
            used[tmu] = in.readInt();
        }
        for (int left = in.readUnsignedShort(); left > 0; left--) {
            textures.add(ManagedTexture.restore(in));
        }
        return textures.size() <= MOST_TEXTURES
                && Arrays.stream(used).allMatch(bytes -> bytes >= 0 && bytes <= capacity)
                && textures.stream().allMatch(texture -> texture.isLegal(used.length));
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

    int allocate(String call, Tmu tmu, LevelMask evenOdd, TexInfo shape, Sampling sampling) {
        if (!check.tmu(call, tmu) || !check.texture(call, evenOdd, shape) || !isLegal(call, sampling)) {
            return NO_TEXTURE;
        }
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

    /** Takes each constant of the wanted shape and sampling that is not {@link #KEEP}. The bias and blending stay. */
    boolean change(String call, int id, TexInfo wantedShape, Sampling wanted) {
        if (id == NO_TEXTURE || !has(call, id)) {
            return false;
        }
        ManagedTexture old = get(id);
        TexInfo shape = new TexInfo(
                or(wantedShape.smallLod(), old.shape().smallLod()),
                or(wantedShape.largeLod(), old.shape().largeLod()),
                or(wantedShape.aspect(), old.shape().aspect()),
                or(wantedShape.format(), old.shape().format()));
        Sampling sampling = new Sampling(
                or(wanted.mipMapMode(), old.sampling().mipMapMode()),
                or(wanted.s(), old.sampling().s()),
                or(wanted.t(), old.sampling().t()),
                or(wanted.min(), old.sampling().min()),
                or(wanted.mag(), old.sampling().mag()),
                old.sampling().lodBias(),
                old.sampling().lodBlend());
        if (!check.shape(call, shape) || !isLegal(call, sampling)) {
            return false;
        }
        textures.set(
                id, new ManagedTexture(old.tmu(), old.evenOdd(), old.base(), shape, sampling, true, old.nccTable()));
        return true;
    }

    private static <T extends GlideConstant> T or(T wanted, T old) {
        return wanted != null && wanted.value() == KEEP ? old : wanted;
    }

    private boolean isLegal(String call, Sampling sampling) {
        return check.legal(call, sampling.mipMapMode())
                && check.legal(call, sampling.s(), sampling.t(), sampling.min(), sampling.mag());
    }

    void reset() {
        textures.clear();
        Arrays.fill(used, 0);
    }
}
