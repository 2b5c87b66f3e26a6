package jglide.api.spi;

import java.util.List;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.api.TexInfo;
import jglide.api.TextureCalls;
import jglide.api.TextureLayout;
import jglide.api.constants.Aspect;
import jglide.api.constants.ClampMode;
import jglide.api.constants.FilterMode;
import jglide.api.constants.GlideConstant;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.constants.MipMapMode;
import jglide.api.constants.TextureCombineFunction;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.Tmu;
import jglide.api.spi.ManagedTexture.Sampling;
import org.jspecify.annotations.Nullable;

/** The texture half of {@link AbstractGlide}: sizes, presets, the texture manager, and every download in terms of one. */
public abstract sealed class AbstractTextureCalls implements TextureCalls permits AbstractGlide {
    private static final List<Lod> LEVELS =
            IntStream.rangeClosed(0, Lod.GR_LOD_1.value()).mapToObj(Lod::new).toList();
    private static final int LAST_ADDRESSABLE_ROW = 255;
    private static final int KEEP = -1;

    /** The tests of arguments, and the way to the error callback. */
    protected final Checks check;

    /** The textures of the {@code guTex*} calls. */
    protected final TextureManager managed;

    AbstractTextureCalls(Board board) {
        check = new Checks(board.tmus());
        managed = new TextureManager(board);
    }

    /** Loads rows of a level, from an offset in the data. The arguments have been checked and the level is a chosen one. */
    protected abstract void loadRows(
            Tmu tmu,
            int address,
            Lod lod,
            Lod largeLod,
            Aspect aspect,
            TextureFormat format,
            LevelMask evenOdd,
            byte[] data,
            int offset,
            int firstRow,
            int lastRow);

    /** Tests that an id is a managed texture's. */
    protected final boolean isManaged(String call, int id) {
        return managed.has(id) || check.drop(call, "no texture has the id " + id);
    }

    @Override
    public final int grTexMinAddress(Tmu tmu) {
        check.tmu("grTexMinAddress", tmu);
        return 0;
    }

    @Override
    public final int grTexMaxAddress(Tmu tmu) {
        return check.tmu("grTexMaxAddress", tmu) ? managed.capacity() - 8 : 0;
    }

    @Override
    public final int grTexCalcMemRequired(Lod smallLod, Lod largeLod, Aspect aspect, TextureFormat format) {
        String call = "grTexCalcMemRequired";
        return check.legal(call, smallLod, largeLod, aspect, format) && inOrder(call, smallLod, largeLod)
                ? TextureLayout.memoryBytes(LevelMask.GR_MIPMAPLEVELMASK_BOTH, smallLod, largeLod, aspect, format)
                : 0;
    }

    @Override
    public final int grTexTextureMemRequired(LevelMask evenOdd, TexInfo info) {
        return isTexture("grTexTextureMemRequired", evenOdd, info) ? memoryBytes(evenOdd, info) : 0;
    }

    @Override
    public final void grTexDownloadMipMap(Tmu tmu, int address, LevelMask evenOdd, TexInfo info) {
        String call = "grTexDownloadMipMap";
        if (check.openTmu(call, tmu) && isTexture(call, evenOdd, info)) {
            if (TextureManager.straddlesBanks(address, memoryBytes(evenOdd, info))) {
                check.warn(call, "the texture straddles the 2 MB boundary");
            }
            loadLevels(call, tmu, address, evenOdd, info, info.data());
        }
    }

    @Override
    public final void grTexDownloadMipMapLevel(
            Tmu tmu,
            int address,
            Lod lod,
            Lod largeLod,
            Aspect aspect,
            TextureFormat format,
            LevelMask evenOdd,
            byte[] data) {
        String call = "grTexDownloadMipMapLevel";
        if (check.legal(call, lod, aspect)) {
            loadPart(
                    call,
                    tmu,
                    address,
                    lod,
                    largeLod,
                    aspect,
                    format,
                    evenOdd,
                    data,
                    0,
                    TextureLayout.height(lod, aspect) - 1);
        }
    }

    @Override
    public final void grTexDownloadMipMapLevelPartial(
            Tmu tmu,
            int address,
            Lod lod,
            Lod largeLod,
            Aspect aspect,
            TextureFormat format,
            LevelMask evenOdd,
            byte[] data,
            int firstRow,
            int lastRow) {
        loadPart(
                "grTexDownloadMipMapLevelPartial",
                tmu,
                address,
                lod,
                largeLod,
                aspect,
                format,
                evenOdd,
                data,
                firstRow,
                lastRow);
    }

    @Override
    public final void grTexCombineFunction(Tmu tmu, TextureCombineFunction function) {
        combineByPreset("grTexCombineFunction", tmu, function);
    }

    @Override
    public final void guTexCombineFunction(Tmu tmu, TextureCombineFunction function) {
        combineByPreset("guTexCombineFunction", tmu, function);
    }

    @Override
    public final int guTexAllocateMemory(
            Tmu tmu,
            LevelMask evenOdd,
            int width,
            int height,
            TextureFormat format,
            MipMapMode mipMapMode,
            Lod smallLod,
            Lod largeLod,
            Aspect aspect,
            ClampMode s,
            ClampMode t,
            FilterMode min,
            FilterMode mag,
            float lodBias,
            boolean lodBlend) {
        String call = "guTexAllocateMemory";
        TexInfo shape = new TexInfo(smallLod, largeLod, aspect, format);
        Sampling sampling = new Sampling(mipMapMode, s, t, min, mag, lodBias, lodBlend);
        return check.tmu(call, tmu) && isTexture(call, evenOdd, shape) && isLegal(call, sampling)
                ? managed.allocate(tmu, evenOdd, shape, sampling)
                : TextureManager.NO_TEXTURE;
    }

    @Override
    public final boolean guTexChangeAttributes(
            int id,
            int width,
            int height,
            TextureFormat format,
            MipMapMode mipMapMode,
            Lod smallLod,
            Lod largeLod,
            Aspect aspect,
            ClampMode s,
            ClampMode t,
            FilterMode min,
            FilterMode mag) {
        String call = "guTexChangeAttributes";
        if (id == TextureManager.NO_TEXTURE || !isManaged(call, id)) {
            return false;
        }
        TexInfo oldShape = managed.get(id).shape();
        Sampling old = managed.get(id).sampling();
        TexInfo shape = new TexInfo(
                or(smallLod, oldShape.smallLod()),
                or(largeLod, oldShape.largeLod()),
                or(aspect, oldShape.aspect()),
                or(format, oldShape.format()));
        Sampling sampling = new Sampling(
                or(mipMapMode, old.mipMapMode()),
                or(s, old.s()),
                or(t, old.t()),
                or(min, old.min()),
                or(mag, old.mag()),
                old.lodBias(),
                old.lodBlend());
        if (!check.shape(call, shape) || !isLegal(call, sampling)) {
            return false;
        }
        managed.change(id, shape, sampling);
        return true;
    }

    @Override
    public final void guTexDownloadMipMap(int id, byte[] data, byte @Nullable [] ncc) {
        String call = "guTexDownloadMipMap";
        if (!check.window(call) || !isManaged(call, id)) {
            return;
        }
        ManagedTexture texture = managed.get(id);
        boolean needsTable = TextureLayout.usesNccTable(texture.shape().format());
        if (needsTable && !check.holds(call, "ncc", ncc, TextureLayout.NCC_TABLE_BYTES)) {
            return;
        }
        boolean loaded = loadLevels(call, texture.tmu(), texture.address(), texture.evenOdd(), texture.shape(), data);
        if (loaded && needsTable && ncc != null) {
            System.arraycopy(ncc, 0, texture.nccTable(), 0, TextureLayout.NCC_TABLE_BYTES);
        }
    }

    @Override
    public final void guTexDownloadMipMapLevel(int id, Lod lod, byte[] data) {
        String call = "guTexDownloadMipMapLevel";
        if (isManaged(call, id) && check.legal(call, lod)) {
            ManagedTexture texture = managed.get(id);
            TexInfo shape = texture.shape();
            int lastRow = TextureLayout.height(lod, shape.aspect()) - 1;
            loadPart(
                    call,
                    texture.tmu(),
                    texture.address(),
                    lod,
                    shape.largeLod(),
                    shape.aspect(),
                    shape.format(),
                    texture.evenOdd(),
                    data,
                    0,
                    lastRow);
        }
    }

    @Override
    public final int guTexMemQueryAvail(Tmu tmu) {
        return check.tmu("guTexMemQueryAvail", tmu) ? managed.available(tmu) : 0;
    }

    /** Forgets all managed textures. A backend extends this to forget which of them it has selected. */
    @Override
    public void guTexMemReset() {
        managed.reset();
    }

    private boolean loadLevels(
            String call, Tmu tmu, int address, LevelMask evenOdd, TexInfo shape, byte @Nullable [] data) {
        if (!check.holds(call, "data", data, TextureLayout.dataBytes(shape)) || data == null) {
            return false;
        }
        int offset = 0;
        for (int level = shape.largeLod().value(); level <= shape.smallLod().value(); level++) {
            Lod lod = LEVELS.get(level);
            if (TextureLayout.holds(evenOdd, lod)) {
                int lastRow = TextureLayout.height(lod, shape.aspect()) - 1;
                loadRows(
                        tmu,
                        address,
                        lod,
                        shape.largeLod(),
                        shape.aspect(),
                        shape.format(),
                        evenOdd,
                        data,
                        offset,
                        0,
                        lastRow);
            }
            offset += TextureLayout.levelBytes(lod, shape.aspect(), shape.format());
        }
        return true;
    }

    private void loadPart(
            String call,
            Tmu tmu,
            int address,
            Lod lod,
            Lod largeLod,
            Aspect aspect,
            TextureFormat format,
            LevelMask evenOdd,
            byte[] data,
            int firstRow,
            int lastRow) {
        if (check.openTmu(call, tmu)
                && check.legal(call, lod, largeLod, aspect, format)
                && check.legal(call, evenOdd)
                && check.range(call, "rows", firstRow, lastRow, LAST_ADDRESSABLE_ROW)
                && check.holds(
                        call, "data", data, (lastRow - firstRow + 1L) * TextureLayout.rowBytes(lod, aspect, format))
                && TextureLayout.holds(evenOdd, lod)) {
            if (lastRow >= TextureLayout.height(lod, aspect)) {
                check.warn(call, "row " + lastRow + " is beyond the level, and overwrites what follows it");
            }
            loadRows(tmu, address, lod, largeLod, aspect, format, evenOdd, data, 0, firstRow, lastRow);
        }
    }

    private void combineByPreset(String call, Tmu tmu, TextureCombineFunction function) {
        if (check.openTmu(call, tmu) && check.legal(call, function)) {
            Presets.Equation both = Presets.of(function);
            grTexCombine(
                    tmu, both.function(), both.factor(), both.function(), both.factor(), both.invert(), both.invert());
        }
    }

    private boolean isTexture(String call, LevelMask evenOdd, TexInfo info) {
        return check.legal(call, evenOdd) && check.shape(call, info) && inOrder(call, info.smallLod(), info.largeLod());
    }

    private boolean inOrder(String call, Lod smallLod, Lod largeLod) {
        return smallLod.value() >= largeLod.value()
                || check.drop(call, "the small level " + smallLod + " is larger than the large level " + largeLod);
    }

    private boolean isLegal(String call, Sampling sampling) {
        return check.legal(call, sampling.mipMapMode())
                && check.legal(call, sampling.s(), sampling.t(), sampling.min(), sampling.mag());
    }

    private static int memoryBytes(LevelMask evenOdd, TexInfo info) {
        return TextureLayout.memoryBytes(evenOdd, info.smallLod(), info.largeLod(), info.aspect(), info.format());
    }

    private static <T extends GlideConstant> T or(T wanted, T old) {
        return wanted != null && wanted.value() == KEEP ? old : wanted;
    }
}
