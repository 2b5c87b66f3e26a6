package jglide.api;

import static jglide.api.declaration.C.Type.POINTER_TO_POINTER;
import static jglide.api.declaration.C.Type.U32;
import static jglide.api.declaration.C.Type.U8;
import static jglide.api.declaration.Effect.CHOOSE_VERTEX_FIELDS;
import static jglide.api.declaration.Effect.LOAD_TABLE;
import static jglide.api.declaration.Effect.LOAD_TEXTURE;
import static jglide.api.declaration.Effect.MANAGE_TEXTURES;
import static jglide.api.declaration.Effect.SELECT_TEXTURE;
import static jglide.api.declaration.Effect.SET_STATE;
import static jglide.api.declaration.Size.Rule.LEVEL;
import static jglide.api.declaration.Size.Rule.MANAGED;
import static jglide.api.declaration.Size.Rule.MANAGED_LEVEL;
import static jglide.api.declaration.Size.Rule.NCC_TABLE;
import static jglide.api.declaration.Size.Rule.ROWS;
import static jglide.api.declaration.Size.Rule.TABLE;
import static jglide.api.declaration.Size.Rule.TEXTURE;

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
import jglide.api.declaration.C;
import jglide.api.declaration.Does;
import jglide.api.declaration.Size;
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
    @Does({SET_STATE, SELECT_TEXTURE})
    void grTexSource(Tmu tmu, @C(U32) int address, LevelMask evenOdd, TexInfo info);

    /** Loads the chosen levels of {@code info}'s data. */
    @Does(LOAD_TEXTURE)
    void grTexDownloadMipMap(Tmu tmu, @C(U32) int address, LevelMask evenOdd, @Size(TEXTURE) TexInfo info);

    /** Loads one level of the texture that starts at an address. */
    @Does(LOAD_TEXTURE)
    void grTexDownloadMipMapLevel(
            Tmu tmu,
            @C(U32) int address,
            Lod lod,
            Lod largeLod,
            Aspect aspect,
            TextureFormat format,
            LevelMask evenOdd,
            @Size(LEVEL) byte[] data);

    /** Loads rows of one level, both ends included. The data holds only those rows. */
    @Does(LOAD_TEXTURE)
    void grTexDownloadMipMapLevelPartial(
            Tmu tmu,
            @C(U32) int address,
            Lod lod,
            Lod largeLod,
            Aspect aspect,
            TextureFormat format,
            LevelMask evenOdd,
            @Size(ROWS) byte[] data,
            int firstRow,
            int lastRow);

    /** Loads a palette of 1,024 bytes or an NCC table of 112. */
    @Does(LOAD_TABLE)
    void grTexDownloadTable(Tmu tmu, TextureTable type, @Size(TABLE) byte[] data);

    /** Loads entries of a palette, both ends included. The data holds the whole table. */
    @Does(LOAD_TABLE)
    void grTexDownloadTablePartial(Tmu tmu, TextureTable type, @Size(TABLE) byte[] data, int first, int last);

    /** Selects the table that decodes YIQ textures. */
    @Does(SET_STATE)
    void grTexNCCTable(Tmu tmu, NccTable table);

    /** Sets how each coordinate is treated beyond the texture's edge. */
    @Does(SET_STATE)
    void grTexClampMode(Tmu tmu, ClampMode s, ClampMode t);

    /** Sets the filters for shrunken and for enlarged textures. */
    @Does(SET_STATE)
    void grTexFilterMode(Tmu tmu, FilterMode min, FilterMode mag);

    /** Sets how levels are chosen, and whether two are blended. */
    @Does(SET_STATE)
    void grTexMipMapMode(Tmu tmu, MipMapMode mode, boolean lodBlend);

    /** Shifts the choice of level, in steps of a quarter from -8 to 7.75. */
    @Does(SET_STATE)
    void grTexLodBiasValue(Tmu tmu, float bias);

    /** Shapes the combine factor {@code GR_COMBINE_FACTOR_DETAIL_FACTOR}. */
    @Does(SET_STATE)
    void grTexDetailControl(Tmu tmu, int lodBias, @C(U8) int scale, float max);

    /** Sets the equations that mix a TMU's texel ("local") with the output of the TMU before it ("other"). */
    @Does({SET_STATE, CHOOSE_VERTEX_FIELDS})
    void grTexCombine(
            Tmu tmu,
            CombineFunction rgbFunction,
            CombineFactor rgbFactor,
            CombineFunction alphaFunction,
            CombineFactor alphaFactor,
            boolean rgbInvert,
            boolean alphaInvert);

    /** Sets a texture combine unit to a preset. */
    @Does({SET_STATE, CHOOSE_VERTEX_FIELDS})
    void grTexCombineFunction(Tmu tmu, TextureCombineFunction function);

    /** Does the same as {@link #grTexCombineFunction}. */
    @Does({SET_STATE, CHOOSE_VERTEX_FIELDS})
    void guTexCombineFunction(Tmu tmu, TextureCombineFunction function);

    /** Lets the largest levels of a texture lie apart in memory. */
    @Does(SET_STATE)
    void grTexMultibase(Tmu tmu, boolean enable);

    /** Locates some levels of a multibase texture. */
    @Does({SET_STATE, SELECT_TEXTURE})
    void grTexMultibaseAddress(Tmu tmu, BaseRange range, @C(U32) int address, LevelMask evenOdd, TexInfo info);

    /** Reserves memory for a managed texture. Returns its id, or -1 if there is no room. */
    @Does(MANAGE_TEXTURES)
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
    @Does(MANAGE_TEXTURES)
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
    @Does(LOAD_TEXTURE)
    void guTexDownloadMipMap(@C(U32) int id, @Size(MANAGED) byte[] data, @Size(NCC_TABLE) byte @Nullable [] ncc);

    /** Loads one level of a managed texture. */
    @Does(LOAD_TEXTURE)
    void guTexDownloadMipMapLevel(@C(U32) int id, Lod lod, @C(POINTER_TO_POINTER) @Size(MANAGED_LEVEL) byte[] data);

    /** Selects a managed texture, with its modes, for drawing. */
    @Does({SET_STATE, SELECT_TEXTURE})
    void guTexSource(@C(U32) int id);

    /** Returns the id of the selected managed texture, or -1. */
    @C(U32)
    int guTexGetCurrentMipMap(Tmu tmu);

    /** Returns the bytes left for managed textures. */
    @C(U32)
    int guTexMemQueryAvail(Tmu tmu);

    /** Forgets all managed textures. */
    @Does(MANAGE_TEXTURES)
    void guTexMemReset();
}
