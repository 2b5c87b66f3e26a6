package jglide.api.spi;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.stream.Stream;
import jglide.api.TexInfo;
import jglide.api.TextureLayout;
import jglide.api.constants.Aspect;
import jglide.api.constants.ClampMode;
import jglide.api.constants.FilterMode;
import jglide.api.constants.GlideConstant;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.constants.MipMapMode;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.Tmu;

/**
 * A texture of the {@code guTex*} calls.
 *
 * @param tmu the unit that holds it
 * @param evenOdd the levels that it has
 * @param base where its 256-texel level would start, which may be below 0; changing the shape does not move it
 * @param shape its levels and format
 * @param sampling its modes
 * @param changed whether {@code guTexChangeAttributes} has been applied to it
 * @param nccTable its own {@code GuNccTable}, which downloads fill
 */
@SuppressWarnings("ArrayRecordComponent") // The table is storage, not a value.
public record ManagedTexture(
        Tmu tmu, LevelMask evenOdd, int base, TexInfo shape, Sampling sampling, boolean changed, byte[] nccTable) {
    /** The modes that selecting a managed texture sets, named as in {@code guTexAllocateMemory}. */
    public record Sampling(
            MipMapMode mipMapMode,
            ClampMode s,
            ClampMode t,
            FilterMode min,
            FilterMode mag,
            float lodBias,
            boolean lodBlend) {}

    /** Returns the address of its largest level. */
    public int address() {
        return base + TextureLayout.levelOffset(evenOdd, shape.largeLod(), shape.aspect(), shape.format());
    }

    boolean isLegal(int tmus) {
        return tmu.value() >= 0
                && tmu.value() < tmus
                && Stream.<GlideConstant>of(evenOdd, shape.smallLod(), shape.largeLod(), shape.aspect(), shape.format())
                        .allMatch(GlideConstant::isNamed)
                && Stream.<GlideConstant>of(sampling.mipMapMode, sampling.s, sampling.t, sampling.min, sampling.mag)
                        .allMatch(GlideConstant::isNamed);
    }

    void save(DataOutput out) throws IOException {
        save(out, tmu, evenOdd);
        out.writeInt(base);
        save(out, shape.smallLod(), shape.largeLod(), shape.aspect(), shape.format());
        save(out, sampling.mipMapMode, sampling.s, sampling.t, sampling.min, sampling.mag);
        out.writeFloat(sampling.lodBias);
        out.writeBoolean(sampling.lodBlend);
        out.writeBoolean(changed);
        out.write(nccTable);
    }

    private static void save(DataOutput out, GlideConstant... constants) throws IOException {
        for (GlideConstant constant : constants) {
            out.writeByte(constant.value());
        }
    }

    static ManagedTexture restore(DataInput in) throws IOException {
        ManagedTexture texture = new ManagedTexture(
                new Tmu(in.readByte()),
                new LevelMask(in.readByte()),
                in.readInt(),
                new TexInfo(
                        new Lod(in.readByte()),
                        new Lod(in.readByte()),
                        new Aspect(in.readByte()),
                        new TextureFormat(in.readByte())),
                new Sampling(
                        new MipMapMode(in.readByte()),
                        new ClampMode(in.readByte()),
                        new ClampMode(in.readByte()),
                        new FilterMode(in.readByte()),
                        new FilterMode(in.readByte()),
                        in.readFloat(),
                        in.readBoolean()),
                in.readBoolean(),
                new byte[TextureLayout.NCC_TABLE_BYTES]);
        in.readFully(texture.nccTable);
        return texture;
    }
}
