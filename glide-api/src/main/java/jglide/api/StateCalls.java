package jglide.api;

import static jglide.api.C.Type.I16;
import static jglide.api.C.Type.U32;
import static jglide.api.C.Type.U8;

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

/** The calls that configure the pixel pipeline. Colours are packed in the window's colour format. */
public interface StateCalls {
    /** Sets the factors by which new and stored pixels are mixed. */
    void grAlphaBlendFunction(Blend rgbSource, Blend rgbDestination, Blend alphaSource, Blend alphaDestination);

    /** Sets the equation that gives a pixel's alpha. */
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
    void grDepthBufferMode(DepthBufferMode mode);

    /** Allows writes to the depth buffer. */
    void grDepthMask(boolean enable);

    /** Turns off blending, the alpha test, the chroma key, the depth test and fog. */
    void grDisableAllEffects();

    /** Chooses the dither. */
    void grDitherMode(DitherMode mode);

    /** Sets the fog's colour. */
    void grFogColorValue(@C(U32) int color);

    /** Chooses where the fog's density comes from. */
    void grFogMode(FogMode mode);

    /** Loads 64 fog densities, one for each distance of {@link #guFogTableIndexToW}. */
    void grFogTable(byte[] table);

    /** Sets the alpha combine unit to a preset. */
    void guAlphaSource(AlphaSource mode);

    /** Sets the colour combine unit to a preset. */
    void guColorCombineFunction(ColorCombineFunction function);

    /** Returns the distance that an entry of the fog table stands for. */
    float guFogTableIndexToW(int index);

    /** Fills a 64-byte fog table with exponential fog. */
    void guFogGenerateExp(@Out byte[] table, float density);

    /** Fills a 64-byte fog table with fog exponential in the square of the distance. */
    void guFogGenerateExp2(@Out byte[] table, float density);

    /** Fills a 64-byte fog table with fog that rises evenly between two distances. */
    void guFogGenerateLinear(@Out byte[] table, float nearW, float farW);
}
