package jglide.voodoo.inspect;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import jglide.api.register.Address;
import jglide.api.register.FbzMode;
import jglide.api.register.Register;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.chip.Watcher;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Primitive;
import org.jspecify.annotations.Nullable;

/** Watches a chip all its life, for what its registers and memory cannot tell afterwards. */
final class ActivityLog implements Watcher {
    final List<TextureCatalog> catalogs;

    /** What downloaded textures are marked with. */
    long label = -1;

    /** The colour buffer that was last drawn to; null after a swap. */
    @Nullable
    ColorBuffer lastBuffer;

    /** Whether the auxiliary buffer was last written with alpha. Its mode bit is set only while alpha is written. */
    boolean auxHoldsAlpha;

    private final ChipView view;

    /** By TMU: the last texture that was sampled, and the registers that it was looked up for. */
    private final @Nullable MipMap[] sampled;

    private final long[] sampledKeys;
    private int sampledTmus;
    private long textureBytes;
    private @Nullable MipMap loaded;
    private Work.@Nullable Bounds painted;

    ActivityLog(ChipView view) {
        this.view = view;
        catalogs = IntStream.range(0, view.tmus())
                .mapToObj(tmu -> new TextureCatalog(view, tmu))
                .toList();
        sampled = new MipMap[view.tmus()];
        sampledKeys = new long[view.tmus()];
    }

    /** Returns what was done since this was last called. */
    Work take() {
        List<MipMap> textures = new ArrayList<>();
        for (int tmu = 0; tmu < sampled.length; tmu++) {
            MipMap texture = sampled[tmu];
            if (texture != null && (sampledTmus >> tmu & 1) != 0) {
                textures.add(texture);
            }
        }
        Work work = new Work(textureBytes, loaded, List.copyOf(textures), painted);
        textureBytes = 0;
        loaded = null;
        sampledTmus = 0;
        painted = null;
        return work;
    }

    @Override
    public void submitted(Primitive p, DrawState state) {
        lastBuffer = ColorBuffer.startingAt(view, state.colorBuffer);
        if (FbzMode.AUX_WRITE.isSet(state.mode.fbzMode)) {
            auxHoldsAlpha = FbzMode.ALPHA_PLANES.isSet(state.mode.fbzMode);
        }
        if (p.kind == Primitive.Kind.TRIANGLE) {
            for (int tmu = 0; tmu < sampled.length; tmu++) {
                if ((view.pipelines().sampledTmus >> tmu & 1) != 0) {
                    sample(tmu);
                }
            }
        } else {
            paint(p.left, p.startRow, p.right, p.endRow);
        }
    }

    @Override
    public void stored(Run run) {
        lastBuffer = ColorBuffer.of(run.buffer());
        if (view.rowPixels() > 0) {
            int first = run.offset() + run.start(), row = first / view.rowPixels(), left = first % view.rowPixels();
            paint(left, row, left + run.end() - run.start(), row + 1);
        }
    }

    @Override
    public void textureWritten(int address, int bytes) {
        textureBytes += bytes;
        if (Address.TEXTURE_WORD.get(address) == 0) {
            int tmu = Address.TEXTURE_TMU.get(address);
            sampled[tmu] = null;
            loaded = catalogs.get(tmu)
                    .written(Address.TEXTURE_LEVEL.get(address), Address.TEXTURE_ROW.get(address), label);
        }
    }

    @Override
    public void memoryReplaced() {
        catalogs.forEach(TextureCatalog::clear);
        Arrays.fill(sampled, null);
        auxHoldsAlpha = false;
        lastBuffer = null;
        take();
    }

    void save(DataOutput out) throws IOException {
        out.writeBoolean(auxHoldsAlpha);
        out.writeByte(lastBuffer == null ? -1 : lastBuffer.index());
        for (TextureCatalog catalog : catalogs) {
            catalog.save(out);
        }
    }

    /** Follows the restoring of the chip. */
    void restore(DataInput in) throws IOException {
        auxHoldsAlpha = in.readBoolean();
        int buffer = in.readByte();
        lastBuffer = buffer < 0 ? null : ColorBuffer.of(buffer);
        for (TextureCatalog catalog : catalogs) {
            catalog.restore(in);
        }
    }

    private void paint(int left, int top, int right, int bottom) {
        if (left < right && top < bottom) {
            painted = new Work.Bounds(left, top, right, bottom).union(painted);
        }
    }

    private void sample(int tmu) {
        long key = (long) view.register(tmu, Register.TEXTURE_BASE) << 32
                ^ 31L * view.register(tmu, Register.TEXTURE_MODE)
                ^ view.register(tmu, Register.TEXTURE_LOD);
        if (sampled[tmu] == null || key != sampledKeys[tmu]) {
            sampled[tmu] = catalogs.get(tmu).sampled();
            sampledKeys[tmu] = key;
        }
        sampledTmus |= 1 << tmu;
    }
}
