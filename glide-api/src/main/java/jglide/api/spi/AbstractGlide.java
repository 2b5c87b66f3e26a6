package jglide.api.spi;

import jglide.api.Board;
import jglide.api.ErrorCallback;
import jglide.api.Glide;
import jglide.api.TexInfo;
import jglide.api.TextureLayout;
import jglide.api.Vertex;
import jglide.api.constants.AlphaSource;
import jglide.api.constants.Aspect;
import jglide.api.constants.Blend;
import jglide.api.constants.ChromakeyMode;
import jglide.api.constants.ClampMode;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.Compare;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.FilterMode;
import jglide.api.constants.FogMode;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.constants.MipMapMode;
import jglide.api.constants.TextureCombineFunction;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.Tmu;
import jglide.api.spi.ManagedTexture.Sampling;
import org.jspecify.annotations.Nullable;

/**
 * The calls that need no chip, for a backend to extend: presets, fog tables, polygon fans, clipping, texture sizes, the
 * texture manager and the error callback. They check their arguments and give the results of 3dfx's library.
 */
public abstract class AbstractGlide implements Glide {
    /** The tests of arguments, and the way to the error callback. */
    protected final Checks check;

    /** The textures of the {@code guTex*} calls. */
    protected final TextureManager managed;

    private final TextureLoader loader;
    private final PolygonCalls polygons;

    /** Starts with no window open. */
    @SuppressWarnings("this-escape") // The parts only keep the reference.
    protected AbstractGlide(Board board) {
        check = new Checks(board.tmus());
        managed = new TextureManager(board, check);
        loader = new TextureLoader(this, check);
        polygons = new PolygonCalls(this, check);
    }

    /** Loads rows of a level, from an offset in the data. The arguments are valid, and the mask includes the level. */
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

    /** Returns one of the unsigned numbers last given to {@code grClipWindow}, even if it lies beyond the screen. */
    protected abstract int clipLimit(WindowEdge edge);

    /** Chooses whether the iterated colour is that of {@code grConstantColorValue4}, rather than the vertices'. */
    protected abstract void useFlatColor(boolean flat);

    @Override
    public final void grErrorSetCallback(ErrorCallback callback) {
        if (check.present("grErrorSetCallback", "callback", callback)) {
            check.setCallback(callback);
        }
    }

    @Override
    public final void grDisableAllEffects() {
        if (check.window("grDisableAllEffects")) {
            grAlphaBlendFunction(Blend.GR_BLEND_ONE, Blend.GR_BLEND_ZERO, Blend.GR_BLEND_ONE, Blend.GR_BLEND_ZERO);
            grAlphaTestFunction(Compare.GR_CMP_ALWAYS);
            grChromakeyMode(ChromakeyMode.GR_CHROMAKEY_DISABLE);
            grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_DISABLE);
            grDepthBiasLevel(0);
            grFogMode(FogMode.GR_FOG_DISABLE);
        }
    }

    @Override
    public final void guAlphaSource(AlphaSource mode) {
        String call = "guAlphaSource";
        if (check.window(call) && check.legal(call, mode)) {
            Presets.Unit unit = Presets.of(mode);
            Presets.Equation equation = unit.equation();
            grAlphaCombine(equation.function(), equation.factor(), unit.local(), unit.other(), equation.invert());
        }
    }

    @Override
    public final void guColorCombineFunction(ColorCombineFunction function) {
        String call = "guColorCombineFunction";
        if (check.window(call) && check.legal(call, function)) {
            Presets.Unit unit = Presets.of(function);
            Presets.Equation equation = unit.equation();
            useFlatColor(unit.flat());
            grColorCombine(equation.function(), equation.factor(), unit.local(), unit.other(), equation.invert());
        }
    }

    @Override
    public final float guFogTableIndexToW(int index) {
        return FogTables.distance(index);
    }

    @Override
    public final void guFogGenerateExp(byte[] table, float density) {
        if (check.fogTable("guFogGenerateExp", table)) {
            FogTables.exponential(table, density, false);
        }
    }

    @Override
    public final void guFogGenerateExp2(byte[] table, float density) {
        if (check.fogTable("guFogGenerateExp2", table)) {
            FogTables.exponential(table, density, true);
        }
    }

    @Override
    public final void guFogGenerateLinear(byte[] table, float nearW, float farW) {
        if (check.fogTable("guFogGenerateLinear", table)) {
            FogTables.linear(table, nearW, farW);
        }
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
        return memoryBytes(
                "grTexCalcMemRequired",
                LevelMask.GR_MIPMAPLEVELMASK_BOTH,
                new TexInfo(smallLod, largeLod, aspect, format));
    }

    @Override
    public final int grTexTextureMemRequired(LevelMask evenOdd, TexInfo info) {
        return memoryBytes("grTexTextureMemRequired", evenOdd, info);
    }

    private int memoryBytes(String call, LevelMask evenOdd, TexInfo info) {
        return check.texture(call, evenOdd, info)
                ? TextureLayout.memoryBytes(evenOdd, info.smallLod(), info.largeLod(), info.aspect(), info.format())
                : 0;
    }

    @Override
    public final void grTexDownloadMipMap(Tmu tmu, int address, LevelMask evenOdd, TexInfo info) {
        String call = "grTexDownloadMipMap";
        if (check.openTmu(call, tmu) && check.texture(call, evenOdd, info)) {
            if (TextureManager.straddlesBanks(address, memoryBytes(call, evenOdd, info))) {
                check.warn(call, "the texture straddles the 2 MB boundary");
            }
            loader.loadLevels(call, tmu, address, evenOdd, info, info.data());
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
        TexInfo shape = new TexInfo(lod, largeLod, aspect, format);
        loader.loadLevel("grTexDownloadMipMapLevel", tmu, address, evenOdd, shape, data);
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
        TexInfo shape = new TexInfo(lod, largeLod, aspect, format);
        loader.loadRows("grTexDownloadMipMapLevelPartial", tmu, address, evenOdd, shape, data, firstRow, lastRow);
    }

    @Override
    public final void grTexCombineFunction(Tmu tmu, TextureCombineFunction function) {
        combineByPreset("grTexCombineFunction", tmu, function);
    }

    @Override
    public final void guTexCombineFunction(Tmu tmu, TextureCombineFunction function) {
        combineByPreset("guTexCombineFunction", tmu, function);
    }

    private void combineByPreset(String call, Tmu tmu, TextureCombineFunction function) {
        if (check.openTmu(call, tmu) && check.legal(call, function)) {
            Presets.Equation both = Presets.of(function);
            grTexCombine(
                    tmu, both.function(), both.factor(), both.function(), both.factor(), both.invert(), both.invert());
        }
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
        TexInfo shape = new TexInfo(smallLod, largeLod, aspect, format);
        Sampling sampling = new Sampling(mipMapMode, s, t, min, mag, lodBias, lodBlend);
        return managed.allocate("guTexAllocateMemory", tmu, evenOdd, shape, sampling);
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
        TexInfo shape = new TexInfo(smallLod, largeLod, aspect, format);
        return managed.change("guTexChangeAttributes", id, shape, new Sampling(mipMapMode, s, t, min, mag, 0, false));
    }

    @Override
    public final void guTexDownloadMipMap(int id, byte[] data, byte @Nullable [] ncc) {
        String call = "guTexDownloadMipMap";
        if (!check.window(call) || !managed.has(call, id)) {
            return;
        }
        ManagedTexture texture = managed.get(id);
        boolean needsTable = TextureLayout.usesNccTable(texture.shape().format());
        if (needsTable && !check.holds(call, "ncc", ncc, TextureLayout.NCC_TABLE_BYTES)) {
            return;
        }
        boolean loaded =
                loader.loadLevels(call, texture.tmu(), texture.address(), texture.evenOdd(), texture.shape(), data);
        if (loaded && needsTable && ncc != null) {
            System.arraycopy(ncc, 0, texture.nccTable(), 0, TextureLayout.NCC_TABLE_BYTES);
        }
    }

    @Override
    public final void guTexDownloadMipMapLevel(int id, Lod lod, byte[] data) {
        String call = "guTexDownloadMipMapLevel";
        if (managed.has(call, id) && check.legal(call, lod)) {
            ManagedTexture texture = managed.get(id);
            TexInfo shape = texture.shape();
            TexInfo level = new TexInfo(lod, shape.largeLod(), shape.aspect(), shape.format());
            loader.loadLevel(call, texture.tmu(), texture.address(), texture.evenOdd(), level, data);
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

    @Override
    public final void grDrawPolygonVertexList(int count, Vertex[] vertices) {
        polygons.grDrawPolygonVertexList(count, vertices);
    }

    @Override
    public final void grDrawPolygon(int count, int[] indices, Vertex[] vertices) {
        polygons.grDrawPolygon(count, indices, vertices);
    }

    @Override
    public final void grDrawPlanarPolygon(int count, int[] indices, Vertex[] vertices) {
        polygons.grDrawPlanarPolygon(count, indices, vertices);
    }

    @Override
    public final void grAADrawPolygon(int count, int[] indices, Vertex[] vertices) {
        polygons.grAADrawPolygon(count, indices, vertices);
    }

    @Override
    public final void guDrawTriangleWithClip(Vertex a, Vertex b, Vertex c) {
        polygons.guDrawTriangleWithClip(a, b, c);
    }

    @Override
    public final void guAADrawTriangleWithClip(Vertex a, Vertex b, Vertex c) {
        polygons.guAADrawTriangleWithClip(a, b, c);
    }

    @Override
    public final void guDrawPolygonVertexListWithClip(int count, Vertex[] vertices) {
        polygons.guDrawPolygonVertexListWithClip(count, vertices);
    }
}
