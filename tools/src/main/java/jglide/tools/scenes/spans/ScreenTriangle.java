package jglide.tools.scenes.spans;

import jglide.api.Vertex;
import jglide.tools.scenes.pipeline.Pipeline;

/** A projected triangle, as planes over the window's pixels. Its three values are those of its vertices' colour. */
public final class ScreenTriangle {
    /** Which plane: one of the three values, or 1/z. */
    public static final int FIRST = 0, SECOND = 1, THIRD = 2, OOW = 3;

    /** By plane: the value at the centre of pixel 0, 0, and its steps in x and y. */
    private final double[] origins = new double[4], stepsX = new double[4], stepsY = new double[4];

    private double ax, ay, abX, abY, acX, acY, determinant;
    private int tag;

    ScreenTriangle() {}

    /** Returns the number that it was added with. */
    public int tag() {
        return tag;
    }

    /** Returns a plane's value at the centre of a pixel. */
    public double at(int plane, int x, int y) {
        return origins[plane] + stepsY[plane] * y + stepsX[plane] * x;
    }

    /** Returns how much a plane changes from one pixel to the next on its right. */
    public double step(int plane) {
        return stepsX[plane];
    }

    /** Returns false if the triangle has no area. With {@code overZ}, the values are divided by z. */
    boolean set(Vertex a, Vertex b, Vertex c, boolean overZ, int number) {
        tag = number;
        ax = a.x - Pipeline.BIAS - 0.5;
        ay = a.y - Pipeline.BIAS - 0.5;
        abX = b.x - a.x;
        abY = b.y - a.y;
        acX = c.x - a.x;
        acY = c.y - a.y;
        determinant = abX * acY - acX * abY;
        double wa = overZ ? a.oow : 1, wb = overZ ? b.oow : 1, wc = overZ ? c.oow : 1;
        setPlane(FIRST, a.r * wa, b.r * wb, c.r * wc);
        setPlane(SECOND, a.g * wa, b.g * wb, c.g * wc);
        setPlane(THIRD, a.b * wa, b.b * wb, c.b * wc);
        setPlane(OOW, a.oow, b.oow, c.oow);
        return determinant != 0;
    }

    private void setPlane(int plane, double a, double b, double c) {
        stepsX[plane] = ((b - a) * acY - (c - a) * abY) / determinant;
        stepsY[plane] = ((c - a) * abX - (b - a) * acX) / determinant;
        origins[plane] = a - stepsX[plane] * ax - stepsY[plane] * ay;
    }
}
