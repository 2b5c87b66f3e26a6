package jglide.voodoo.chip;

import jglide.api.register.TextureMode;
import jglide.voodoo.raster.primitive.MipChain;
import jglide.voodoo.raster.primitive.Plane;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.TmuInput;
import jglide.voodoo.raster.texture.LevelOfDetail;
import jglide.voodoo.raster.texture.PerspectiveDivide;

/**
 * Keeps scaled text, sprites and tiles from showing their neighbours in the texture. Games place them for samples at the
 * centres of the card's pixels, and the outer pixels of a block lie up to half a pixel further out.
 *
 * <p>A sprite is a triangle at one depth whose texture lies square to the screen, and which is half of a rectangle or is
 * drawn texel for pixel. Its S and T are shifted, and if need be squeezed, into the texels that it may show. Both halves of
 * a rectangle have the same bounds, and so get the same planes. No vertex moves, so no crack opens.
 */
final class Sprites {
    /** In texels: the step in which the TMU samples, and an error that a program's floats may have. */
    private static final double SIXTEENTH = 1 / 16.0, SLACK = 1 / 8.0;

    /** Bounds on the screen, counted in pixels from the centre of pixel (0, 0). */
    private static final class Box {
        double left, top, right, bottom;

        void setToVertices(Primitive p) {
            left = Math.min(p.ax, Math.min(p.bx, p.cx)) / 16.0 - 0.5;
            right = Math.max(p.ax, Math.max(p.bx, p.cx)) / 16.0 - 0.5;
            top = p.ay / 16.0 - 0.5;
            bottom = p.cy / 16.0 - 0.5;
        }

        /** Takes the centres of the outer pixels within the vertices' bounds, and returns whether there are any. */
        boolean setToPixels(Primitive p) {
            setToVertices(p);
            left = Math.ceil(left);
            top = Math.ceil(top);
            right = Math.ceil(right) - 1;
            bottom = Math.ceil(bottom) - 1;
            return left <= right && top <= bottom;
        }

        double least(Plane plane) {
            return plane.origin + (plane.dx < 0 ? right : left) * plane.dx + (plane.dy < 0 ? bottom : top) * plane.dy;
        }

        double most(Plane plane) {
            return least(plane) + acrossX(plane) + acrossY(plane);
        }

        double acrossX(Plane plane) {
            return (right - left) * Math.abs((double) plane.dx);
        }

        double acrossY(Plane plane) {
            return (bottom - top) * Math.abs((double) plane.dy);
        }
    }

    private final Box vertices = new Box(), cardPixels = new Box(), scaledPixels = new Box();

    /** What a texel of the sampled level measures in the planes of S/W and T/W. */
    private double texel;

    /** Fits the planes of a scaled triangle, if it is a sprite. It returns whether each card pixel shows just one texel. */
    boolean fit(Primitive p, int tmu) {
        Primitive card = p.unscaled;
        TmuInput from = card.tmu(tmu), to = p.tmu(tmu);
        if (TextureMode.PERSPECTIVE.isSet(from.mode) && !from.w.isConstant()) {
            return false;
        }
        long w = LevelOfDetail.w(from, 0), reciprocal = PerspectiveDivide.reciprocal(from.mode, w);
        if (reciprocal <= 0 || !cardPixels.setToPixels(card) || !scaledPixels.setToPixels(p)) {
            return false;
        }
        int lod = LevelOfDetail.at(to.tLod, LevelOfDetail.base(to), w);
        texel = 0x1p47 * (1 << MipChain.level(to.tLod, lod)) / reciprocal;
        vertices.setToVertices(card);
        boolean isTexelForPixel = isTexelForPixel(from.s) && isTexelForPixel(from.t);
        if (!isSquareToScreen(from.s) || !isSquareToScreen(from.t) || !(isTexelForPixel || isHalfRectangle(card))) {
            return false;
        }
        boolean showsWholeTexels = isTexelForPixel && hitsCentres(from.s) && hitsCentres(from.t);
        boolean filters = !showsWholeTexels
                && (lod == MipChain.lodMin(to.tLod) ? TextureMode.MAG_BILINEAR : TextureMode.MIN_BILINEAR)
                        .isSet(to.mode);
        confine(p, from.s, to.s, filters);
        confine(p, from.t, to.t, filters);
        return showsWholeTexels;
    }

    private static boolean isHalfRectangle(Primitive p) {
        return (p.ay == p.by || p.by == p.cy) && (p.ax == p.bx || p.bx == p.cx || p.cx == p.ax);
    }

    private boolean isSquareToScreen(Plane plane) {
        return Math.min(vertices.acrossX(plane), vertices.acrossY(plane)) < SLACK * texel;
    }

    private boolean isTexelForPixel(Plane plane) {
        double acrossX = vertices.acrossX(plane), acrossY = vertices.acrossY(plane);
        double pixels = acrossX > acrossY ? vertices.right - vertices.left : vertices.bottom - vertices.top;
        return Math.abs(Math.max(acrossX, acrossY) / texel - pixels) < SLACK;
    }

    private boolean hitsCentres(Plane plane) {
        double first = cardPixels.least(plane) / texel;
        return Math.abs(first - Math.floor(first) - 0.5) < SLACK;
    }

    /** A sprite may show what the card samples of it, and the texels that lie wholly between its vertices. */
    private void confine(Primitive p, Plane card, Plane scaled, boolean filters) {
        double cardLow = cardPixels.least(card) / texel, cardHigh = cardPixels.most(card) / texel;
        double start = Math.ceil(vertices.least(card) / texel - SIXTEENTH);
        double end = Math.floor(vertices.most(card) / texel + SIXTEENTH);
        double lowest, highest;
        if (filters) {
            lowest = texel * Math.min(cardLow, start + 0.5 + SIXTEENTH / 2);
            highest = texel * Math.max(cardHigh, end - 0.5 + SIXTEENTH / 2);
        } else {
            lowest = texel * (Math.min(Math.floor(cardLow), start) + SIXTEENTH);
            highest = texel * (Math.max(Math.floor(cardHigh) + 1, end) - SIXTEENTH);
        }
        double low = scaledPixels.least(scaled), high = scaledPixels.most(scaled);
        if (low < lowest || high > highest) {
            double length = Math.min(high - low, highest - lowest),
                    newLow = Math.max(lowest, Math.min(low, highest - length));
            scaled.mapRange(p.ax >> 4, p.ay >> 4, low, high, newLow, newLow + length);
        }
    }
}
