package jglide.voodoo;

import java.util.ArrayList;
import java.util.List;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.Glide;
import jglide.api.Vertex;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.DitherMode;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;

/** A started device whose errors are collected. */
final class GlideRig implements AutoCloseable {
    static final DeviceOptions ONE_THREAD = DeviceOptions.defaults().withThreads(1);

    final VoodooGlide device;
    final Glide glide;
    final List<String> errors = new ArrayList<>();

    GlideRig(DeviceOptions options, Host host) {
        device = new VoodooGlide(options, host);
        glide = device.glide();
        glide.grErrorSetCallback((message, fatal) -> errors.add(message));
        glide.grGlideInit();
    }

    GlideRig(DeviceOptions options) {
        this(options, new Host() {});
    }

    /** Returns a rig with an open window of 320 x 200 and no dither. */
    static GlideRig small(DeviceOptions options) {
        GlideRig rig = new GlideRig(options);
        rig.open(Resolution.GR_RESOLUTION_320x200, 1);
        rig.glide.grDitherMode(DitherMode.GR_DITHER_DISABLE);
        return rig;
    }

    boolean open(Resolution resolution, int auxBuffers) {
        return glide.grSstWinOpen(
                0,
                resolution,
                Refresh.GR_REFRESH_60Hz,
                ColorFormat.GR_COLORFORMAT_ARGB,
                Origin.GR_ORIGIN_UPPER_LEFT,
                2,
                auxBuffers);
    }

    static Vertex white(float x, float y) {
        Vertex vertex = new Vertex();
        vertex.x = x;
        vertex.y = y;
        vertex.r = 255;
        vertex.g = 255;
        vertex.b = 255;
        vertex.oow = 1;
        return vertex;
    }

    /** Covers the 10 x 10 pixels at the origin with two triangles of positive area. */
    void square() {
        glide.grDrawPolygonVertexList(4, new Vertex[] {white(0, 0), white(10, 0), white(10, 10), white(0, 10)});
    }

    /** Swaps, and returns one pixel of the frame. */
    int shown(int x, int y) {
        glide.grBufferSwap(0);
        return color()[y * device.display().width() + x] & 0xFFFF;
    }

    short[] color() {
        Display display = device.display();
        short[] pixels = new short[display.width() * display.height()];
        display.readColor(pixels);
        return pixels;
    }

    short[] aux() {
        Display display = device.display();
        short[] pixels = new short[display.width() * display.height()];
        display.readAux(pixels);
        return pixels;
    }

    @Override
    public void close() {
        device.close();
    }
}
