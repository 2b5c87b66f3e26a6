package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import jglide.api.register.Address;
import jglide.api.register.Parameter;
import jglide.voodoo.raster.primitive.Plane;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.TmuInput;

/** The vertices, and each parameter's start value and gradients. They keep their values from triangle to triangle. */
final class TriangleRegisters {
    static final int START = 0, DX = 1, DY = 2;

    /** The 32.32 parameters: W of the frame buffer chip, then S, T and W of each TMU. */
    static final int FBI_W = 0, TMU_S = 1, TMU_T = 2, TMU_W = 3, PER_TMU = 3;

    /**
     * A slot is a register's place in the remapped layout, less two: x and y of A, B and C, and then three for each
     * parameter. The first {@code NARROW_SLOTS} have at most 32 bits.
     */
    static final int VERTEX_SLOTS = 6,
            NARROW_SLOTS = VERTEX_SLOTS + 3 * Parameter.S,
            SLOTS = VERTEX_SLOTS + 3 * Parameter.COUNT;

    private static final int Z = VERTEX_SLOTS + 3 * Parameter.Z;

    /** Vertices in 12.4, colours in 12.12 and Z in 20.12. */
    private final int[] narrow = new int[NARROW_SLOTS];

    private final long[] wide = new long[3 * (1 + 2 * PER_TMU)];

    void reset() {
        Arrays.fill(narrow, 0);
        Arrays.fill(wide, 0);
    }

    static int slot(int parameter, int which) {
        return VERTEX_SLOTS + 3 * parameter + which;
    }

    void setFloat(int chips, int slot, float value) {
        if (slot < VERTEX_SLOTS) {
            setNarrow(chips, slot, FixedPoint.toInt(value, 16));
        } else if (slot < NARROW_SLOTS) {
            setNarrow(chips, slot, FixedPoint.toInt(value, 4096));
        } else {
            setWide(chips, slot, FixedPoint.toLong(value));
        }
    }

    void setVertices(float ax, float ay, float bx, float by, float cx, float cy) {
        setThree(3, by, cx, cy, 16);
        setThree(0, ax, ay, bx, 16);
    }

    void setNarrowPlane(int chips, int parameter, float start, float dx, float dy) {
        if ((chips & Address.FBI) != 0) {
            setThree(slot(parameter, START), start, dx, dy, 4096);
        }
    }

    /** Tests the range of all three at once. */
    private void setThree(int slot, float a, float b, float c, float one) {
        int[] values = narrow;
        boolean inRange = Math.abs(a) + Math.abs(b) + Math.abs(c) < 0x1p31f / one;
        values[slot + 2] = inRange ? (int) (c * one) : FixedPoint.toInt(c, one);
        values[slot + 1] = inRange ? (int) (b * one) : FixedPoint.toInt(b, one);
        values[slot] = inRange ? (int) (a * one) : FixedPoint.toInt(a, one);
    }

    void setWidePlane(int chips, int parameter, float start, float dx, float dy) {
        long fixedStart = FixedPoint.toLong(start), fixedDx = FixedPoint.toLong(dx), fixedDy = FixedPoint.toLong(dy);
        int slot = slot(parameter, START);
        setWide(chips, slot + DY, fixedDy);
        setWide(chips, slot + DX, fixedDx);
        setWide(chips, slot, fixedStart);
    }

    /** Takes S and T in 14.18, and W in 2.30. */
    void setFixed(int chips, int slot, int value) {
        if (slot < NARROW_SLOTS) {
            setNarrow(chips, slot, value);
        } else {
            setWide(chips, slot, (long) value << (slot >= slot(Parameter.W, START) ? 2 : 14));
        }
    }

    /** Keeps all 32 bits; the registers' true widths apply when they are read. */
    private void setNarrow(int chips, int slot, int value) {
        if ((chips & Address.FBI) != 0) {
            narrow[slot] = value;
        }
    }

    private void setWide(int chips, int slot, long value) {
        int index = slot - NARROW_SLOTS + 3 * TMU_S;
        if (index >= 3 * TMU_W && (chips & Address.FBI) != 0) {
            wide[index - 3 * TMU_W] = value;
        }
        if ((chips & Address.TMU0) != 0) {
            wide[index] = value;
        }
        if ((chips & Address.TMU1) != 0) {
            wide[index + 3 * PER_TMU] = value;
        }
    }

    int narrow(int slot) {
        return narrow[slot];
    }

    long wide(int parameter, int which) {
        return wide[3 * parameter + which];
    }

    int vertex(int slot) {
        return (short) narrow[slot];
    }

    /**
     * Copies the vertices, and the parameters of the frame buffer chip and some TMUs as planes through pixel (0, 0). If asked to
     * correct, it first moves their start values, in place, from vertex A to the centre of its pixel.
     */
    void copy(Primitive p, int tmus, boolean corrects) {
        p.setTriangle(vertex(0), vertex(1), vertex(2), vertex(3), vertex(4), vertex(5));
        int x = vertex(0) >> 4, y = vertex(1) >> 4;
        int toX = corrects ? 8 - (narrow[0] & 15) : 0, toY = corrects ? 8 - (narrow[1] & 15) : 0;

        copyColor(Parameter.ALPHA, x, y, toX, toY, p);
        copyZ(x, y, toX, toY, p);
        copyColor(Parameter.BLUE, x, y, toX, toY, p);
        copyColor(Parameter.GREEN, x, y, toX, toY, p);
        copyColor(Parameter.RED, x, y, toX, toY, p);
        copyWide(FBI_W, x, y, toX, toY, p.w);
        for (int tmu = 0; tmu < tmus; tmu++) {
            TmuInput input = p.tmu(tmu);
            copyWide(tmu * PER_TMU + TMU_W, x, y, toX, toY, input.w);
            copyWide(tmu * PER_TMU + TMU_T, x, y, toX, toY, input.t);
            copyWide(tmu * PER_TMU + TMU_S, x, y, toX, toY, input.s);
        }
    }

    private void copyColor(int parameter, int x, int y, int toX, int toY, Primitive p) {
        int slot = slot(parameter, START),
                shift = Primitive.COLOR_SHIFT,
                dy = narrow[slot + DY] << shift,
                dx = narrow[slot + DX] << shift;
        int start = narrow[slot] + ((toX * (dx >> shift) + toY * (dy >> shift)) >> 4);
        narrow[slot] = start;
        p.setPlane(parameter, (start << shift) - x * dx - y * dy, dx, dy);
    }

    private void copyZ(int x, int y, int toX, int toY, Primitive p) {
        int dy = narrow[Z + DY], dx = narrow[Z + DX];
        int start = narrow[Z] + (int) ((long) toX * dx >> 4) + (int) ((long) toY * dy >> 4);
        narrow[Z] = start;
        p.setPlane(Parameter.Z, start - x * dx - y * dy, dx, dy);
    }

    private void copyWide(int parameter, int x, int y, int toX, int toY, Plane plane) {
        long dy = wide[3 * parameter + DY],
                dx = wide[3 * parameter + DX],
                start = wide[3 * parameter] + ((toX * dx + toY * dy) >> 4);
        wide[3 * parameter] = start;
        plane.set(start - x * dx - y * dy, dx, dy);
    }

    void save(DataOutput out) throws IOException {
        Words.save(out, narrow);
        for (long value : wide) {
            out.writeLong(value);
        }
    }

    void restore(DataInput in) throws IOException {
        Words.restore(in, narrow);
        for (int i = 0; i < wide.length; i++) {
            wide[i] = in.readLong();
        }
    }
}
