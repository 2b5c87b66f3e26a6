package jglide.voodoo.driver;

import jglide.api.Vertex;
import jglide.api.register.Address;
import jglide.api.register.Register;
import jglide.voodoo.chip.Chip;

/** Writes single triangle registers, for the primitives that draw several triangles and change only some between them. */
final class TriangleWriter {
    private static final Attribute[] ATTRIBUTES = Attribute.values();

    private final Chip chip;
    private final DrawingState state;

    TriangleWriter(Chip chip, DrawingState state) {
        this.chip = chip;
        this.state = state;
    }

    /** Sets the start of each needed parameter, and leaves the gradients. */
    void startAt(Vertex vertex) {
        for (Attribute attribute : ATTRIBUTES) {
            if ((state.attributes & attribute.group) != 0) {
                writeFloat(attribute.chips, Register.START + attribute.parameter, attribute.of(vertex));
            }
        }
    }

    /** Makes each needed parameter constant. */
    void setConstant(Vertex vertex) {
        for (Attribute attribute : ATTRIBUTES) {
            if ((state.attributes & attribute.group) != 0) {
                chip.writeParameter(attribute.chips, attribute.parameter, attribute.of(vertex), 0, 0);
            }
        }
    }

    /** Makes each needed parameter change along one axis only, by a share of the way to {@code end} for each pixel. */
    void setLinear(Vertex start, Vertex end, float share, boolean alongX) {
        for (Attribute attribute : ATTRIBUTES) {
            if ((state.attributes & attribute.group) != 0) {
                float step = (attribute.of(end) - attribute.of(start)) * share;
                chip.writeParameter(
                        attribute.chips,
                        attribute.parameter,
                        attribute.of(start),
                        alongX ? step : 0,
                        alongX ? 0 : step);
            }
        }
    }

    void setStart(int parameter, float value) {
        writeFloat(Address.ALL_CHIPS, Register.START + parameter, value);
    }

    void setGradients(int parameter, float dx, float dy) {
        writeFloat(Address.ALL_CHIPS, Register.DX + parameter, dx);
        writeFloat(Address.ALL_CHIPS, Register.DY + parameter, dy);
    }

    /** Draws with the parameters as they stand. The corners go from the least y to the greatest. */
    void triangle(float ax, float ay, float bx, float by, float cx, float cy) {
        chip.writeVertices(ax, ay, bx, by, cx, cy);
        chip.writeTriangleCommand();
    }

    private void writeFloat(int chips, int register, float value) {
        chip.writeRegister(chips, Register.FLOAT + register, Float.floatToRawIntBits(value));
    }
}
