package jglide.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import jglide.api.Glide;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;

final class Fixtures {
    static final int WIDTH = 320, HEIGHT = 200;

    private Fixtures() {}

    static void openWindow(Glide glide) {
        openWindow(glide, ColorFormat.GR_COLORFORMAT_ARGB, 1);
    }

    static void openWindow(Glide glide, ColorFormat format, int auxBuffers) {
        glide.grGlideInit();
        assertThat(glide.grSstWinOpen(
                        0,
                        Resolution.GR_RESOLUTION_320x200,
                        Refresh.GR_REFRESH_60Hz,
                        format,
                        Origin.GR_ORIGIN_UPPER_LEFT,
                        2,
                        auxBuffers))
                .isTrue();
    }
}
