package jglide.voodoo.raster.plan;

import jglide.api.register.FbzMode;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.output.DitherMatrix;
import jglide.voodoo.raster.primitive.Mode;
import jglide.voodoo.raster.texture.ChooseLevel;
import jglide.voodoo.raster.texture.LodFactor;
import jglide.voodoo.raster.texture.PerspectiveDivide;
import jglide.voodoo.raster.texture.Sample;
import jglide.voodoo.raster.texture.TexelAddress;

/** Wires up one TMU. Its sample is "local", and the output of the TMU before it is "other". */
final class TextureUnit {
    final Rgba output;

    TextureUnit(Mode mode, int tmu, Rgba upstream, boolean isOpaque) {
        int textureMode = mode.textureMode(tmu);
        // The LOD takes the 4 x 4 matrix, whichever the colours take.
        boolean dithersLod = TextureMode.LOD_DITHER.isSet(textureMode) && FbzMode.DITHER_ENABLE.isSet(mode.fbzMode);
        boolean filters = TextureMode.MIN_BILINEAR.isSet(textureMode) || TextureMode.MAG_BILINEAR.isSet(textureMode);
        ChooseLevel level = new ChooseLevel(tmu, dithersLod ? new DitherMatrix(false).entry : Signal.ZERO);
        Rgba sample = new Sample(new TexelAddress(level, new PerspectiveDivide(level)), filters).color;
        Signal detail = new LodFactor(tmu, level.lod, true).factor,
                fraction = new LodFactor(tmu, level.lod, false).factor;
        output = new Combiner(
                        upstream,
                        isOpaque ? sample.withAlpha(Signal.FULL) : sample,
                        upstream.alpha(),
                        detail,
                        Rgba.of(_ -> fraction))
                .combine(TextureMode.COLOR_COMBINE.get(textureMode), TextureMode.ALPHA_COMBINE.get(textureMode));
    }
}
