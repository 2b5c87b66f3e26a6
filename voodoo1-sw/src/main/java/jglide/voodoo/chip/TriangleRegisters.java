package jglide.voodoo.chip;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.Arrays;
import jglide.voodoo.raster.data.Plane;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.register.Address;
import jglide.voodoo.register.Parameter;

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
        if (slot < NARROW_SLOTS) {
            setNarrow(chips, slot, FixedPoint.toInt(value, slot < VERTEX_SLOTS ? 16 : 4096));
        } else {
            setWide(chips, slot, FixedPoint.toLong(value));
        }
    }

    void setVertices(float ax, float ay, float bx, float by, float cx, float cy) {
        int[] values = narrow;
        values[5] = FixedPoint.toInt(cy, 16);
        values[4] = FixedPoint.toInt(cx, 16);
        values[3] = FixedPoint.toInt(by, 16);
        values[2] = FixedPoint.toInt(bx, 16);
        values[1] = FixedPoint.toInt(ay, 16);
        values[0] = FixedPoint.toInt(ax, 16);
    }

    void setNarrowPlane(int chips, int parameter, float start, float dx, float dy) {
        if ((chips & Address.FBI) != 0) {
            int[] values = narrow;
            int slot = slot(parameter, START);
            values[slot + DY] = FixedPoint.toInt(dy, 4096);
            values[slot + DX] = FixedPoint.toInt(dx, 4096);
            values[slot] = FixedPoint.toInt(start, 4096);
        }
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

    /** Moves the start values, in place, from vertex A to the centre of its pixel. */
    void correctSubpixel(int activeTmus) {
        int dx = 8 - (narrow[0] & 15), dy = 8 - (narrow[1] & 15);
        correctColor(slot(Parameter.RED, START), dx, dy);
        correctColor(slot(Parameter.GREEN, START), dx, dy);
        correctColor(slot(Parameter.BLUE, START), dx, dy);
        correctColor(slot(Parameter.ALPHA, START), dx, dy);
        narrow[Z] += (int) ((long) dx * narrow[Z + DX] >> 4) + (int) ((long) dy * narrow[Z + DY] >> 4);
        correctWide(3 * FBI_W, dx, dy);
        for (int tmu = 0; tmu < activeTmus; tmu++) {
            correctWide(3 * (tmu * PER_TMU + TMU_S), dx, dy);
            correctWide(3 * (tmu * PER_TMU + TMU_T), dx, dy);
            correctWide(3 * (tmu * PER_TMU + TMU_W), dx, dy);
        }
    }

    private void correctColor(int slot, int dx, int dy) {
        narrow[slot] += (dx * (narrow[slot + DX] << 8 >> 8) + dy * (narrow[slot + DY] << 8 >> 8)) >> 4;
    }

    private void correctWide(int index, int dx, int dy) {
        wide[index] += (dx * wide[index + DX] + dy * wide[index + DY]) >> 4;
    }

    /** Copies the vertices, and the frame buffer chip's parameters as planes through pixel (0, 0). */
    void copy(Primitive p) {
        p.setTriangle(vertex(0), vertex(1), vertex(2), vertex(3), vertex(4), vertex(5));
        int x = vertex(0) >> 4, y = vertex(1) >> 4;
        int[] planes = p.planes;
        copyNarrow(Parameter.ALPHA, x, y, planes);
        copyNarrow(Parameter.Z, x, y, planes);
        copyNarrow(Parameter.BLUE, x, y, planes);
        copyNarrow(Parameter.GREEN, x, y, planes);
        copyNarrow(Parameter.RED, x, y, planes);
    }

    private void copyNarrow(int parameter, int x, int y, int[] planes) {
        int shift = parameter == Parameter.Z ? 0 : Primitive.COLOR_SHIFT,
                dx = narrow[slot(parameter, DX)] << shift,
                dy = narrow[slot(parameter, DY)] << shift;
        planes[3 * parameter + DY] = dy;
        planes[3 * parameter + DX] = dx;
        planes[3 * parameter] = (narrow[slot(parameter, START)] << shift) - x * dx - y * dy;
    }

    void copyWide(int parameter, Plane plane) {
        long dx = wide[3 * parameter + DX], dy = wide[3 * parameter + DY];
        plane.set(wide[3 * parameter] - (vertex(0) >> 4) * dx - (vertex(1) >> 4) * dy, dx, dy);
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
