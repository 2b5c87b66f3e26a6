package jglide.api;

import static jglide.api.declaration.C.Type.I16;
import static jglide.api.declaration.C.Type.U32;
import static jglide.api.declaration.C.Type.U8;
import static jglide.api.declaration.Effect.CHOOSE_VERTEX_FIELDS;
import static jglide.api.declaration.Effect.LOAD_TABLE;
import static jglide.api.declaration.Effect.SET_STATE;
import static jglide.api.declaration.Size.Rule.FOG_TABLE;

import jglide.api.constants.AlphaSource;
import jglide.api.constants.Blend;
import jglide.api.constants.ChromakeyMode;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.CombineFactor;
import jglide.api.constants.CombineFunction;
import jglide.api.constants.CombineLocal;
import jglide.api.constants.CombineOther;
import jglide.api.constants.Compare;
import jglide.api.constants.CullMode;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.DitherMode;
import jglide.api.constants.FogMode;
import jglide.api.declaration.C;
import jglide.api.declaration.Does;
import jglide.api.declaration.Out;
import jglide.api.declaration.Size;
import jglide.api.declaration.SourceFactor;

/** The calls that configure the pixel pipeline. Colours are packed in the window's colour format. */
@Does(SET_STATE)
public interface StateCalls {
    /** Sets the factors by which new and stored pixels are mixed. */
    void grAlphaBlendFunction(
            @SourceFactor Blend rgbSource,
            Blend rgbDestination,
            @SourceFactor Blend alphaSource,
            Blend alphaDestination);

    /** Sets the equation that gives a pixel's alpha. */
    @Does({SET_STATE, CHOOSE_VERTEX_FIELDS})
    void grAlphaCombine(
            CombineFunction function, CombineFactor factor, CombineLocal local, CombineOther other, boolean invert);

    /** Lets the top bit of texture alpha choose between the iterated and the constant colour as "local". */
    void grAlphaControlsITRGBLighting(boolean enable);

    /** Sets how alpha must compare with the reference value for a pixel to be drawn. */
    void grAlphaTestFunction(Compare function);

    /** Sets the alpha test's reference value. */
    void grAlphaTestReferenceValue(@C(U8) int value);

    /** Turns the chroma key on or off. */
    void grChromakeyMode(ChromakeyMode mode);

    /** Sets the "other" colour for which pixels are dropped. */
    void grChromakeyValue(@C(U32) int color);

    /** Limits drawing and clearing to a rectangle, which excludes its maxima. */
    void grClipWindow(@C(U32) int minX, @C(U32) int minY, @C(U32) int maxX, @C(U32) int maxY);

    /** Sets the equation that gives a pixel's colour. */
    @Does({SET_STATE, CHOOSE_VERTEX_FIELDS})
    void grColorCombine(
            CombineFunction function, CombineFactor factor, CombineLocal local, CombineOther other, boolean invert);

    /** Allows writes to the colour buffer and to the alpha buffer. */
    void grColorMask(boolean rgb, boolean alpha);

    /** Sets the combine units' constant colour. */
    void grConstantColorValue(@C(U32) int color);

    /** Sets the flat colour of the {@code DELTA0} presets, each channel from 0 to 255. */
    void grConstantColorValue4(float a, float r, float g, float b);

    /** Chooses which triangles are dropped. */
    void grCullMode(CullMode mode);

    /** Sets the number added to each pixel's depth. */
    void grDepthBiasLevel(@C(I16) int level);

    /** Sets how depth must compare with the stored depth for a pixel to be drawn. */
    void grDepthBufferFunction(Compare function);

    /** Turns the depth test off, or on with Z or W. */
    @Does({SET_STATE, CHOOSE_VERTEX_FIELDS})
    void grDepthBufferMode(DepthBufferMode mode);

    /** Allows writes to the depth buffer. */
    void grDepthMask(boolean enable);

    /** Turns off blending, the alpha test, the chroma key, the depth test and fog. */
    @Does({SET_STATE, CHOOSE_VERTEX_FIELDS})
    void grDisableAllEffects();

    /** Chooses the dither. */
    void grDitherMode(DitherMode mode);

    /** Sets the fog's colour. */
    void grFogColorValue(@C(U32) int color);

    /** Chooses where the fog's density comes from. */
    @Does({SET_STATE, CHOOSE_VERTEX_FIELDS})
    void grFogMode(FogMode mode);

    /** Loads 64 fog densities, one for each distance of {@link #guFogTableIndexToW}. */
    @Does(LOAD_TABLE)
    void grFogTable(@Size(FOG_TABLE) byte[] table);

    /** Sets the alpha combine unit to a preset. */
    @Does({SET_STATE, CHOOSE_VERTEX_FIELDS})
    void guAlphaSource(AlphaSource mode);

    /** Sets the colour combine unit to a preset. */
    @Does({SET_STATE, CHOOSE_VERTEX_FIELDS})
    void guColorCombineFunction(ColorCombineFunction function);

    /** Returns the distance that an entry of the fog table stands for. */
    @Does({})
    float guFogTableIndexToW(int index);

    /** Fills a 64-byte fog table with exponential fog. */
    @Does({})
    void guFogGenerateExp(@Out @Size(FOG_TABLE) byte[] table, float density);

    /** Fills a 64-byte fog table with fog exponential in the square of the distance. */
    @Does({})
    void guFogGenerateExp2(@Out @Size(FOG_TABLE) byte[] table, float density);

    /** Fills a 64-byte fog table with fog that rises evenly between two distances. */
    @Does({})
    void guFogGenerateLinear(@Out @Size(FOG_TABLE) byte[] table, float nearW, float farW);
}
