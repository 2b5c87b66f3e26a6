package example;

import static jglide.api.constants.ColorFormat.GR_COLORFORMAT_ARGB;
import static jglide.api.constants.Origin.GR_ORIGIN_UPPER_LEFT;
import static jglide.api.constants.Refresh.GR_REFRESH_60Hz;
import static jglide.api.constants.Resolution.GR_RESOLUTION_640x480;

import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.api.Vertex;

/** Draws a red triangle on blue, and prints two of its pixels. */
public final class Triangle {
    private Triangle() {}

    public static void main(String[] arguments) {
        try (Device device = Device.open(DeviceOptions.defaults())) {
            Glide glide = device.glide();
            glide.grGlideInit();
            glide.grSstWinOpen(
                    0, GR_RESOLUTION_640x480, GR_REFRESH_60Hz, GR_COLORFORMAT_ARGB, GR_ORIGIN_UPPER_LEFT, 2, 1);
            glide.grBufferClear(0x0000FF, 0, 0);
            glide.grDrawTriangle(red(320, 40), red(600, 440), red(40, 440));
            glide.grBufferSwap(1);

            short[] frame = new short[640 * 480];
            device.display().readColor(frame);
            System.out.printf("centre %04x, corner %04x%n", frame[240 * 640 + 320], frame[0]);
        }
    }

    private static Vertex red(float x, float y) {
        Vertex vertex = new Vertex();
        vertex.x = x;
        vertex.y = y;
        vertex.r = 255;
        return vertex;
    }
}
