package jglide.voodoo.raster.primitive;

import jglide.api.register.AlphaMode;
import jglide.api.register.FbzMode;
import jglide.api.register.FogModeBits;
import jglide.api.register.TextureMode;
import jglide.api.register.ZaColor;
import org.jspecify.annotations.Nullable;

/** The part of a {@link DrawState} that decides which stages there are. Equal modes share their pipelines. */
public final class Mode {
    /** The bits of {@code fbzMode} that only say where pixels go. */
    private static final int PLACEMENT =
            FbzMode.CLIP_ENABLE.mask() | FbzMode.DRAW_BUFFER.mask() | FbzMode.Y_ORIGIN_BOTTOM.mask();

    /** The bits of {@code textureMode} that choose stages. The others may differ within a batch. */
    public static final int TEXTURE_BITS = TextureMode.MIN_BILINEAR.mask()
            | TextureMode.MAG_BILINEAR.mask()
            | TextureMode.LOD_DITHER.mask()
            | TextureMode.COLOR_COMBINE.mask()
            | TextureMode.ALPHA_COMBINE.mask();

    /** The registers of these names. */
    public int fbzColorPath, fbzMode, alphaMode, fogMode;

    /** The {@link #TEXTURE_BITS} of each TMU. With all of them zero, a TMU passes on what it gets. */
    public int textureMode0, textureMode1;

    /** Whether colours are written to the linear frame buffer, rather than iterated and sampled. */
    public boolean fromLfb;

    public boolean hasAuxBuffer;

    /** Whether TMU 0 outputs the board's configuration in place of texels. */
    public boolean reportsConfiguration;

    /** Whether the fog table gives densities above 255, as it does where it falls. */
    public boolean hasNineBitFog;

    /** Takes the mode registers, less the bits that make no difference to the pipeline. */
    public void setRegisters(int fbzColorPath, int fbzMode, int alphaMode, int fogMode, int zaColor) {
        this.fbzColorPath = fbzColorPath;
        this.fbzMode = fbzMode & ~PLACEMENT & ~(ZaColor.DEPTH.isSet(zaColor) ? 0 : FbzMode.DEPTH_BIAS_ENABLE.mask());
        this.alphaMode = alphaMode & ~AlphaMode.REFERENCE.mask();
        this.fogMode = FogModeBits.ENABLE.isSet(fogMode) ? fogMode : 0;
    }

    public int textureMode(int tmu) {
        return tmu == 0 ? textureMode0 : textureMode1;
    }

    /** Makes this equal to another, and returns this. */
    public Mode set(Mode other) {
        fbzColorPath = other.fbzColorPath;
        fbzMode = other.fbzMode;
        alphaMode = other.alphaMode;
        fogMode = other.fogMode;
        textureMode0 = other.textureMode0;
        textureMode1 = other.textureMode1;
        fromLfb = other.fromLfb;
        hasAuxBuffer = other.hasAuxBuffer;
        reportsConfiguration = other.reportsConfiguration;
        hasNineBitFog = other.hasNineBitFog;
        return this;
    }

    @Override
    public boolean equals(@Nullable Object object) {
        return object instanceof Mode other
                && fbzColorPath == other.fbzColorPath
                && fbzMode == other.fbzMode
                && alphaMode == other.alphaMode
                && fogMode == other.fogMode
                && textureMode0 == other.textureMode0
                && textureMode1 == other.textureMode1
                && fromLfb == other.fromLfb
                && hasAuxBuffer == other.hasAuxBuffer
                && reportsConfiguration == other.reportsConfiguration
                && hasNineBitFog == other.hasNineBitFog;
    }

    @Override
    public int hashCode() {
        return ((((fbzColorPath * 31 + fbzMode) * 31 + alphaMode) * 31 + fogMode) * 31 + textureMode0) * 31
                + textureMode1;
    }
}
