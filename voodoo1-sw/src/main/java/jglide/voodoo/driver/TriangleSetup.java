package jglide.voodoo.driver;

import jglide.api.Vertex;
import jglide.api.constants.CullMode;
import jglide.api.register.Address;
import jglide.api.register.Parameter;
import jglide.voodoo.chip.Chip;

/**
 * Orders and culls a triangle, and computes the gradients of its parameters.
 *
 * <p>3dfx's routine runs on an x87 at 53 bits, so the arithmetic is {@code double}, narrowed wherever that routine stores
 * a value.
 */
final class TriangleSetup {
    /** What became of a triangle. */
    static final int CULLED = -1, EMPTY = 0, DRAWN = 1;

    /** For each cull mode, the sign of the areas that it drops. */
    private static final float[] CULLED_SIGN = {0, -1, 1, 0};

    /** The counts of {@code grTriStats}. */
    int processed, drawn;

    private final Chip chip;
    private final DrawingState state;
    private final TriangleWriter writer;

    TriangleSetup(Chip chip, DrawingState state, TriangleWriter writer) {
        this.chip = chip;
        this.state = state;
        this.writer = writer;
    }

    int draw(Vertex v0, Vertex v1, Vertex v2) {
        processed++;
        return isPlainlyCulled(v0, v1, v2) ? CULLED : orderAndDraw(v0, v1, v2, false);
    }

    /** Draws, without culling, a triangle in the plane whose gradients the chip holds. */
    void drawCoplanar(Vertex v0, Vertex v1, Vertex v2) {
        processed++;
        orderAndDraw(v0, v1, v2, true);
    }

    /** Culls before sorting, when the area is so far from zero that no order of the vertices could round it to the other sign. */
    private boolean isPlainlyCulled(Vertex v0, Vertex v1, Vertex v2) {
        float x01 = v0.x - v1.x, x12 = v1.x - v2.x, y01 = v0.y - v1.y, y12 = v1.y - v2.y;
        float size = (Math.abs(x01) + Math.abs(x12)) * (Math.abs(y01) + Math.abs(y12));
        return (x01 * y12 - x12 * y01) * CULLED_SIGN[state.cullMode & 3] > size * 0x1p-20f + Float.MIN_NORMAL;
    }

    /** The selections here compile to conditional moves, since a mesh's orders cannot be predicted. */
    private int orderAndDraw(Vertex v0, Vertex v1, Vertex v2, boolean coplanar) {
        int y0 = rank(v0.y);
        int y1 = rank(v1.y);
        int y2 = rank(v2.y);
        int inOrder = isLess(y0, y1);
        Vertex upper = y0 < y1 ? v0 : v1;
        Vertex lower = y0 < y1 ? v1 : v0;
        // Of two vertices at one height the later comes first, unless they are 1 and 2 and vertex 0 is above them.
        int upperY = Math.min(y0, y1);
        int lowerY = Math.max(y0, y1) - inOrder;
        Vertex a = y2 > upperY ? upper : v2;
        Vertex notFirst = y2 > upperY ? v2 : upper;
        Vertex b = y2 > lowerY ? lower : notFirst;
        Vertex c = y2 > lowerY ? v2 : lower;
        int mirrored = 1 ^ inOrder ^ isLess(upperY, y2) ^ isLess(lowerY, y2);
        return coplanar ? drawWithOldGradients(a, b, c) : drawOrdered(a, b, c, mirrored);
    }

    /** Orders floats by their bits, as 3dfx's routine does: -0 is less than 0, and NaNs lie beyond the infinities. */
    private static int rank(float value) {
        int bits = Float.floatToRawIntBits(value);
        return bits ^ (bits >> 31 >>> 1);
    }

    private static int isLess(int a, int b) {
        return (int) (((long) a - b) >>> 63);
    }

    /** {@code mirrored} is 1 if the ordering reversed the winding, and else 0. */
    private int drawOrdered(Vertex a, Vertex b, Vertex c, int mirrored) {
        double xAB = (double) a.x - b.x;
        double xBC = (double) b.x - c.x;
        double yAB = (double) a.y - b.y;
        double yBC = (double) b.y - c.y;
        double determinant = xAB * yBC - xBC * yAB;
        int area = Float.floatToRawIntBits((float) determinant);
        if (area << 1 == 0) {
            return EMPTY;
        }
        int negative = (area >>> 31) ^ mirrored;
        if (state.cullMode == CullMode.GR_CULL_POSITIVE.value() - negative) {
            return CULLED;
        }
        double reciprocal = 1 / determinant;
        chip.writeVertices(a.x, a.y, b.x, b.y, c.x, c.y);
        writeParameters(
                a, b, c, (float) (xAB * reciprocal), (float) (xBC * reciprocal), (float) (yAB * reciprocal), (float)
                        (yBC * reciprocal));
        chip.writeTriangleCommand();
        drawn++;
        return DRAWN;
    }

    /** Spells out the table of {@link Attribute}, so that each write compiles to the stores of one parameter. */
    private void writeParameters(Vertex a, Vertex b, Vertex c, double xAB, double xBC, double yAB, double yBC) {
        int needed = state.attributes;
        if ((needed & Attribute.COLOR) != 0) {
            plane(Address.ALL_CHIPS, Parameter.RED, a.r, b.r, c.r, xAB, xBC, yAB, yBC);
            plane(Address.ALL_CHIPS, Parameter.GREEN, a.g, b.g, c.g, xAB, xBC, yAB, yBC);
            plane(Address.ALL_CHIPS, Parameter.BLUE, a.b, b.b, c.b, xAB, xBC, yAB, yBC);
        }
        if ((needed & Attribute.Z) != 0) {
            plane(Address.ALL_CHIPS, Parameter.Z, a.ooz, b.ooz, c.ooz, xAB, xBC, yAB, yBC);
        }
        if ((needed & Attribute.ALPHA) != 0) {
            plane(Address.ALL_CHIPS, Parameter.ALPHA, a.a, b.a, c.a, xAB, xBC, yAB, yBC);
        }
        if ((needed & Attribute.ST0) != 0) {
            plane(Address.ALL_CHIPS, Parameter.S, a.sow0, b.sow0, c.sow0, xAB, xBC, yAB, yBC);
            plane(Address.ALL_CHIPS, Parameter.T, a.tow0, b.tow0, c.tow0, xAB, xBC, yAB, yBC);
        }
        if ((needed & Attribute.W) != 0) {
            plane(Address.ALL_CHIPS, Parameter.W, a.oow, b.oow, c.oow, xAB, xBC, yAB, yBC);
        }
        if ((needed & Attribute.W0) != 0) {
            plane(Address.TMU0 | Address.TMU1, Parameter.W, a.oow0, b.oow0, c.oow0, xAB, xBC, yAB, yBC);
        }
        if ((needed & Attribute.ST1) != 0) {
            plane(Address.TMU1, Parameter.S, a.sow1, b.sow1, c.sow1, xAB, xBC, yAB, yBC);
            plane(Address.TMU1, Parameter.T, a.tow1, b.tow1, c.tow1, xAB, xBC, yAB, yBC);
        }
        if ((needed & Attribute.W1) != 0) {
            plane(Address.TMU1, Parameter.W, a.oow1, b.oow1, c.oow1, xAB, xBC, yAB, yBC);
        }
    }

    /** Writes a parameter's start and gradients from its value at each corner. The edges come scaled by 1 / determinant. */
    private void plane(
            int chips, int parameter, float a, float b, float c, double xAB, double xBC, double yAB, double yBC) {
        double ab = (double) a - b;
        double bc = (double) b - c;
        chip.writeParameter(chips, parameter, a, (float) (ab * yBC - bc * yAB), (float) (bc * xAB - ab * xBC));
    }

    /** This variant of 3dfx's routine is C, and so its area is single-precision. */
    private int drawWithOldGradients(Vertex a, Vertex b, Vertex c) {
        if ((a.x - b.x) * (b.y - c.y) - (b.x - c.x) * (a.y - b.y) == 0) {
            return EMPTY;
        }
        writer.startAt(a);
        writer.triangle(a.x, a.y, b.x, b.y, c.x, c.y);
        drawn++;
        return DRAWN;
    }
}
