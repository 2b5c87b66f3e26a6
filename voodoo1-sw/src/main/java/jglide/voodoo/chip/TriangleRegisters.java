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

    /** x and y of A, B and C, in 12.4. */
    final int[] vertices = new int[6];

    /** Three values for each of red, green and blue in 12.12, Z in 20.12, and alpha in 12.12. */
    private final int[] narrow = new int[3 * Parameter.S];

    private final long[] wide = new long[3 * (1 + 2 * PER_TMU)];

    void reset() {
        Arrays.fill(vertices, 0);
        Arrays.fill(narrow, 0);
        Arrays.fill(wide, 0);
    }

    void setVertex(int index, float value) {
        vertices[index] = (short) FixedPoint.toInt(value, 16);
    }

    void setFloat(int chips, int parameter, int which, float value) {
        if (parameter < Parameter.S) {
            setNarrow(chips, parameter, which, FixedPoint.toInt(value, 4096));
        } else {
            setWide(chips, parameter, which, FixedPoint.toLong(value));
        }
    }

    /** Takes S and T in 14.18, and W in 2.30. */
    void setFixed(int chips, int parameter, int which, int value) {
        if (parameter < Parameter.S) {
            setNarrow(chips, parameter, which, value);
        } else {
            setWide(chips, parameter, which, (long) value << (parameter == Parameter.W ? 2 : 14));
        }
    }

    private void setNarrow(int chips, int parameter, int which, int value) {
        if ((chips & Address.FBI) != 0) {
            int unused = parameter == Parameter.Z ? 0 : 8;
            narrow[3 * parameter + which] = value << unused >> unused;
        }
    }

    private void setWide(int chips, int parameter, int which, long value) {
        int slot = 3 * (parameter - Parameter.S + TMU_S) + which;
        if (parameter == Parameter.W && (chips & Address.FBI) != 0) {
            wide[3 * FBI_W + which] = value;
        }
        if ((chips & Address.TMU0) != 0) {
            wide[slot] = value;
        }
        if ((chips & Address.TMU1) != 0) {
            wide[slot + 3 * PER_TMU] = value;
        }
    }

    /** Moves the start values, in place, from vertex A to the centre of its pixel. */
    void correctSubpixel(int activeTmus) {
        int dx = 8 - (vertices[0] & 15), dy = 8 - (vertices[1] & 15);
        correctColor(3 * Parameter.RED, dx, dy);
        correctColor(3 * Parameter.GREEN, dx, dy);
        correctColor(3 * Parameter.BLUE, dx, dy);
        correctColor(3 * Parameter.ALPHA, dx, dy);
        int z = 3 * Parameter.Z;
        narrow[z] += (int) ((long) dx * narrow[z + DX] >> 4) + (int) ((long) dy * narrow[z + DY] >> 4);
        correctWide(3 * FBI_W, dx, dy);
        for (int slot = 3 * TMU_S; slot < 3 * (TMU_S + activeTmus * PER_TMU); slot += 3) {
            correctWide(slot, dx, dy);
        }
    }

    private void correctColor(int slot, int dx, int dy) {
        narrow[slot] += (dx * narrow[slot + DX] + dy * narrow[slot + DY]) >> 4;
    }

    private void correctWide(int slot, int dx, int dy) {
        wide[slot] += (dx * wide[slot + DX] + dy * wide[slot + DY]) >> 4;
    }

    /** Copies the frame buffer chip's 32-bit parameters, as planes through pixel (0, 0). */
    void copyNarrow(Primitive p) {
        int x = vertices[0] >> 4, y = vertices[1] >> 4;
int[] planes = p.planes;
for (int slot = 0; slot < 3 * Parameter.S; slot += 3) {
int dx = narrow[slot + DX], dy = narrow[slot + DY];
planes[slot] = narrow[slot] - x * dx - y * dy;
planes[slot + DX] = dx;
planes[slot + DY] = dy;
}
}

void copyWide(int parameter, Plane plane) {
        long dx = wide[3 * parameter + DX], dy = wide[3 * parameter + DY];
        plane.set(wide[3 * parameter] - (vertices[0] >> 4) * dx - (vertices[1] >> 4) * dy, dx, dy);
    }

    void save(DataOutput out) throws IOException {
        Words.save(out, vertices);
        Words.save(out, narrow);
        for (long value : wide) {
            out.writeLong(value);
        }
    }

    void restore(DataInput in) throws IOException {
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = (short) in.readInt();
        }
        Words.restore(in, narrow);
        for (int i = 0; i < wide.length; i++) {
            wide[i] = in.readLong();
        }
    }
}
