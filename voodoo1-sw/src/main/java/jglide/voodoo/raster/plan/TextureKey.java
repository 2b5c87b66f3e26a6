package jglide.voodoo.raster.plan;

import jglide.api.register.Field;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.data.TextureInput;

/**
 * What the choice of stages depends on in a TMU: {@code textureMode}, with other flags in place of the bits that may
 * change within a batch.
 */
public final class TextureKey {
    /** The key of a TMU that passes on what it gets. */
    public static final int IDLE = 1 << 8;

    static final Field FIXED_LOD = new Field(9, 1);
    static final Field BILINEAR = new Field(10, 1);

    private static final int KEPT = TextureMode.PERSPECTIVE.mask()
            | TextureMode.LOD_DITHER.mask()
            | TextureMode.COLOR_COMBINE.mask()
            | TextureMode.ALPHA_COMBINE.mask();

    private TextureKey() {}

    public static int of(int mode, int lod) {
        boolean fixed = TextureInput.hasFixedLod(lod);
        boolean bilinear = fixed
                ? TextureInput.isBilinearAtFixedLod(mode, lod)
                : TextureMode.MIN_BILINEAR.isSet(mode) || TextureMode.MAG_BILINEAR.isSet(mode);
        return BILINEAR.with(FIXED_LOD.with(mode & KEPT, fixed), bilinear);
    }
}
