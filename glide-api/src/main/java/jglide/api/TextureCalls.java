package jglide.api;

import static jglide.api.C.Type.POINTER_TO_POINTER;
import static jglide.api.C.Type.U32;
import static jglide.api.C.Type.U8;

import jglide.api.constants.Aspect;
import jglide.api.constants.BaseRange;
import jglide.api.constants.ClampMode;
import jglide.api.constants.CombineFactor;
import jglide.api.constants.CombineFunction;
import jglide.api.constants.FilterMode;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.constants.MipMapMode;
import jglide.api.constants.NccTable;
import jglide.api.constants.TextureCombineFunction;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.TextureTable;
import jglide.api.constants.Tmu;
import org.jspecify.annotations.Nullable;

/** The calls that load, select and filter textures. Addresses are bytes in one TMU's memory; data is little-endian. */
public interface TextureCalls {
    /** Returns the lowest address at which a texture may start. */
    @C(U32)
    int grTexMinAddress(Tmu tmu);

    /** Returns the highest address at which a texture may start. */
    @C(U32)
    int grTexMaxAddress(Tmu tmu);

    /** Returns the bytes of texture memory that all the levels take. */
    @C(U32)
    int grTexCalcMemRequired(Lod smallLod, Lod largeLod, Aspect aspect, TextureFormat format);

    /** Returns the bytes of texture memory that the chosen levels take. */
    @C(U32)
    int grTexTextureMemRequired(LevelMask evenOdd, TexInfo info);

    /** Selects the texture at an address for drawing. */
    void grTexSource(Tmu tmu, @C(U32) int address, LevelMask evenOdd, TexInfo info);

    /** Loads the chosen levels of {@code info}'s data. */
    void grTexDownloadMipMap(Tmu tmu, @C(U32) int address, LevelMask evenOdd, TexInfo info);

    /** Loads one level of the texture that starts at an address. */
    void grTexDownloadMipMapLevel(
            Tmu tmu,
            @C(U32) int address,
            Lod lod,
            Lod largeLod,
            Aspect aspect,
            TextureFormat format,
            LevelMask evenOdd,
            byte[] data);

    /** Loads rows of one level, both ends included. The data holds only those rows. */
    void grTexDownloadMipMapLevelPartial(
            Tmu tmu,
            @C(U32) int address,
            Lod lod,
            Lod largeLod,
            Aspect aspect,
            TextureFormat format,
            LevelMask evenOdd,
            byte[] data,
            int firstRow,
            int lastRow);

    /** Loads a palette of 1,024 bytes or an NCC table of 112. */
    void grTexDownloadTable(Tmu tmu, TextureTable type, byte[] data);

    /** Loads entries of a palette, both ends included. The data holds the whole table. */
    void grTexDownloadTablePartial(Tmu tmu, TextureTable type, byte[] data, int first, int last);

    /** Selects the table that decodes YIQ textures. */
    void grTexNCCTable(Tmu tmu, NccTable table);

    /** Sets how each coordinate is treated beyond the texture's edge. */
    void grTexClampMode(Tmu tmu, ClampMode s, ClampMode t);

    /** Sets the filters for shrunken and for enlarged textures. */
    void grTexFilterMode(Tmu tmu, FilterMode min, FilterMode mag);

    /** Sets how levels are chosen, and whether two are blended. */
    void grTexMipMapMode(Tmu tmu, MipMapMode mode, boolean lodBlend);

    /** Shifts the choice of level, in steps of a quarter from -8 to 7.75. */
    void grTexLodBiasValue(Tmu tmu, float bias);

    /** Shapes the combine factor {@code GR_COMBINE_FACTOR_DETAIL_FACTOR}. */
    void grTexDetailControl(Tmu tmu, int lodBias, @C(U8) int scale, float max);

    /** Sets the equations that mix a TMU's texel ("local") with the output of the TMU before it ("other"). */
    void grTexCombine(
            Tmu tmu,
            CombineFunction rgbFunction,
            CombineFactor rgbFactor,
            CombineFunction alphaFunction,
            CombineFactor alphaFactor,
            boolean rgbInvert,
            boolean alphaInvert);

    /** Sets a texture combine unit to a preset. */
    void grTexCombineFunction(Tmu tmu, TextureCombineFunction function);

    /** Does the same as {@link #grTexCombineFunction}. */
    void guTexCombineFunction(Tmu tmu, TextureCombineFunction function);

    /** Lets the largest levels of a texture lie apart in memory. */
    void grTexMultibase(Tmu tmu, boolean enable);

    /** Locates some levels of a multibase texture. */
    void grTexMultibaseAddress(Tmu tmu, BaseRange range, @C(U32) int address, LevelMask evenOdd, TexInfo info);

    /** Reserves memory for a managed texture. Returns its id, or -1 if there is no room. */
    @C(U32)
    int guTexAllocateMemory(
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
            boolean lodBlend);

    /** Changes a managed texture; an argument of -1 keeps its attribute. Returns false for the id -1. */
    boolean guTexChangeAttributes(
            @C(U32) int id,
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
            FilterMode mag);

    /** Loads all levels of a managed texture, and its NCC table if its format needs one. */
    void guTexDownloadMipMap(@C(U32) int id, byte[] data, byte @Nullable [] ncc);

    /** Loads one level of a managed texture. */
    void guTexDownloadMipMapLevel(@C(U32) int id, Lod lod, @C(POINTER_TO_POINTER) byte[] data);

    /** Selects a managed texture, with its modes, for drawing. */
    void guTexSource(@C(U32) int id);

    /** Returns the id of the selected managed texture, or -1. */
    @C(U32)
    int guTexGetCurrentMipMap(Tmu tmu);

    /** Returns the bytes left for managed textures. */
    @C(U32)
    int guTexMemQueryAvail(Tmu tmu);

    /** Forgets all managed textures. */
    void guTexMemReset();
}
