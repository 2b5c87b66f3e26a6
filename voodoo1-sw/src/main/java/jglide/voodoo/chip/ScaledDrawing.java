package jglide.voodoo.chip;

import jglide.api.Display;
import jglide.api.register.Parameter;
import jglide.api.register.TextureMode;
import jglide.voodoo.raster.Renderer;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Plane;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.Shortcut;
import jglide.voodoo.raster.primitive.TmuInput;

/**
 * Derives from each state and primitive of the card its partner in the scaled picture. A pixel of the card becomes a
 * <em>block</em>, whose pixels are sampled at their own centres.
 */
final class ScaledDrawing {
    private static final int PIXEL = 16, HALF_PIXEL = 8;

    /** The end of the range of a colour's plane, and of Z's. */
    private static final double FULL = 1 << 28;

    private static final int BILINEAR = TextureMode.MIN_BILINEAR.mask() | TextureMode.MAG_BILINEAR.mask();

    private final Renderer renderer;
    private final TextureCache textures;
    private final Display screen;
    private final char[] memory;
    private final int scale;
    private final Sprites sprites = new Sprites();
    private final Plane cardPlane = new Plane(), scaledPlane = new Plane();

    /** The size of the card's screen, in 12.4. */
    private int screenWidth, screenHeight;

    ScaledDrawing(Renderer renderer, TextureCache textures, ScaledBuffers buffers, Display screen) {
        this.renderer = renderer;
        this.textures = textures;
        this.screen = screen;
        memory = buffers.memory;
        scale = buffers.scale;
    }

    void scaleState(DrawState card) {
        renderer.scaledState().setScaled(card, memory, scale);
        screenWidth = PIXEL * screen.width();
        screenHeight = PIXEL * screen.height();
    }

    /** Takes a primitive that is ready to be submitted, and what its pipelines sample and can skip. */
    void scalePrimitive(Primitive card, int sampledTmus, int usefulShortcuts) {
        Primitive p = renderer.scaledPrimitive();
        p.kind = card.kind;
        p.color0 = card.color0;
        p.color1 = card.color1;
        p.stipple = card.stipple;
        p.auxValue = card.auxValue;
        p.left = scale * card.left;
        p.right = scale * card.right;
        p.startRow = scale * card.startRow;
        p.endRow = scale * card.endRow;
        p.rowStep = card.rowStep;
        p.rowBase = scale * card.rowBase + (card.rowStep < 0 ? scale - 1 : 0);
        if (card.kind == Primitive.Kind.TRIANGLE) {
            p.shortcuts = triangle(card, p, sampledTmus) & usefulShortcuts;
            return;
        }
        p.shortcuts = Shortcut.NONE;
        p.ax = scale * card.ax;
        p.bx = scale * card.bx;
        p.startY = scale * card.startY;
        p.endY = scale * card.endY;
        p.setPlane(Parameter.Z, card.origin(Parameter.Z), 0, 0);
        p.w.set(card.w.origin, 0, 0);
    }

    /** Returns the {@link Shortcut}s that hold. */
    private int triangle(Primitive card, Primitive p, int sampledTmus) {
        boolean isPoint = isPoint(card);
        if (isPoint) {
            coverBlock(p, scale * (card.ax >> 4), scale * (card.ay >> 4));
        } else {
            p.setTriangle(
                    coordinate(card.ax, screenWidth),
                    coordinate(card.ay, screenHeight),
                    coordinate(card.bx, screenWidth),
                    coordinate(card.by, screenHeight),
                    coordinate(card.cx, screenWidth),
                    coordinate(card.cy, screenHeight));
        }
        for (int parameter = 0; parameter < Parameter.S; parameter++) {
            scaleParameter(card, p, parameter, isPoint);
        }
        scalePlane(card, card.w, p.w, isPoint);
        int shortcuts = card.shortcuts & (Shortcut.WHITE | Shortcut.OPAQUE_VERTICES);
        for (int tmu = 0, rest = sampledTmus; rest != 0; tmu++, rest >>= 1) {
            if ((rest & 1) != 0) {
                shortcuts |= texture(card, p, tmu, isPoint);
            }
        }
        return shortcuts;
    }

    /** Glide draws a point as a sliver from the pixel's centre, with whatever gradients were last set. */
    private static boolean isPoint(Primitive p) {
        return p.cy - p.ay == HALF_PIXEL
                && p.cx - p.ax == HALF_PIXEL
                && p.by == p.ay
                && p.bx == p.cx
                && (p.ax & 15) == HALF_PIXEL
                && (p.ay & 15) == HALF_PIXEL;
    }

    /** Clips a larger triangle to one block. */
    private void coverBlock(Primitive p, int x, int y) {
        p.setTriangle(PIXEL * x, PIXEL * y, PIXEL * (x + 2 * scale), PIXEL * y, PIXEL * x, PIXEL * (y + 2 * scale));
        p.endY = y + scale;
        p.right = Math.min(p.right, x + scale);
    }

    /**
     * A vertex that takes in the screen's outermost pixels moves out to its border, or a strip there would never be
     * drawn. That depends on the vertex alone, so meshes stay closed.
     */
    private int coordinate(int sixteenths, int screenSize) {
        if (sixteenths > 0 && sixteenths <= HALF_PIXEL) {
            return 0;
        }
        return scale * (sixteenths < screenSize && sixteenths > screenSize - HALF_PIXEL ? screenSize : sixteenths);
    }

    /** The centre of a block lies (scale - 1) / 2 pixels from that of its first pixel. */
    private void scalePlane(Primitive card, Plane from, Plane to, boolean isPoint) {
        int x = card.ax >> 4, y = card.ay >> 4;
        long dx = isPoint ? 0 : from.dx / scale, dy = isPoint ? 0 : from.dy / scale;
        to.setThrough(scale * x, scale * y, from.at(x, y) - (scale - 1) * (dx + dy) / 2, dx, dy);
    }

    private void scaleParameter(Primitive card, Primitive p, int parameter, boolean isPoint) {
        int origin = card.origin(parameter), dx = card.dx(parameter), dy = card.dy(parameter);
        if ((dx | dy) == 0) {
            p.setPlane(parameter, origin, 0, 0);
            return;
        }
        // The origin may have wrapped, but the value at the first vertex has not.
        int x = card.ax >> 4, y = card.ay >> 4;
        cardPlane.setThrough(x, y, origin + x * dx + y * dy, dx, dy);
        scalePlane(card, cardPlane, scaledPlane, isPoint);
        keepInRange(p, scaledPlane, Math.abs((double) dx) + Math.abs((double) dy));
        p.setPlane(parameter, (int) scaledPlane.origin, (int) scaledPlane.dx, (int) scaledPlane.dy);
    }

    /**
     * Scaled pixels lie closer to the vertices than the card's do, where rounding may take a colour or Z out of its range,
     * and it would wrap. A plane that goes further out than a step of the card wraps there too, and is left alone.
     */
    private static void keepInRange(Primitive p, Plane plane, double cardStep) {
        double low = p.least(plane, 1), high = -p.least(plane, -1), excess = Math.max(-low, high - FULL);
        if (excess > 0 && excess <= cardStep) {
            plane.mapRange(p.ax >> 4, p.ay >> 4, low, high, Math.clamp(low, 0, FULL), Math.clamp(high, 0, FULL));
        }
    }

    /** Binds the texture by the scaled triangle's own LOD, and returns the {@link Shortcut} that holds, if any. */
    private int texture(Primitive card, Primitive p, int tmu, boolean isPoint) {
        TmuInput from = card.tmu(tmu), to = p.tmu(tmu);
        scalePlane(card, from.s, to.s, isPoint);
        scalePlane(card, from.t, to.t, isPoint);
        scalePlane(card, from.w, to.w, isPoint);
        to.mode = from.mode;
        to.tLod = from.tLod;
        boolean showsWholeTexels = !isPoint && sprites.fit(p, tmu);
        int shortcut = textures.bind(tmu, p);
        if (showsWholeTexels) {
            to.mode &= ~BILINEAR;
        }
        return shortcut;
    }
}
