package jglide.api;

import jglide.api.constants.Aspect;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import org.jspecify.annotations.Nullable;

/**
 * Glide's {@code GrTexInfo}: the shape of a texture.
 *
 * @param smallLod the smallest level
 * @param largeLod the largest level
 * @param aspect the ratio of width to height
 * @param format the encoding of texels
 * @param data all levels, largest first; only a download reads it, and it is not copied
 */
@SuppressWarnings("ArrayRecordComponent") // A copy per download would double its cost.
public record TexInfo(Lod smallLod, Lod largeLod, Aspect aspect, TextureFormat format, byte @Nullable [] data) {
    /** Describes a texture without its data. */
    public TexInfo(Lod smallLod, Lod largeLod, Aspect aspect, TextureFormat format) {
        this(smallLod, largeLod, aspect, format, null);
    }
}
