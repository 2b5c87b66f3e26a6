package jglide.tools.scenes.pipeline;

import jglide.api.TexInfo;
import org.jspecify.annotations.Nullable;

/** A texture that a {@link GlideWindow} has loaded. */
public final class LoadedTexture {
    final int address;
    final TexInfo info;
    final byte @Nullable [] palette;

    LoadedTexture(int address, TexInfo info, byte @Nullable [] palette) {
        this.address = address;
        this.info = info;
        this.palette = palette;
    }
}
