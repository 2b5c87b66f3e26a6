package jglide.voodoo.driver;

import jglide.api.Vertex;
import jglide.api.register.Address;
import jglide.api.register.Parameter;

/**
 * A vertex field and the parameter that it sets. The order matters: a value is written to its own chip and to every
 * TMU upstream of it, where a later attribute may replace it.
 */
enum Attribute {
    R(Attribute.COLOR, Address.ALL_CHIPS, Parameter.RED),
    G(Attribute.COLOR, Address.ALL_CHIPS, Parameter.GREEN),
    B(Attribute.COLOR, Address.ALL_CHIPS, Parameter.BLUE),
    OOZ(Attribute.Z, Address.ALL_CHIPS, Parameter.Z),
    A(Attribute.ALPHA, Address.ALL_CHIPS, Parameter.ALPHA),
    SOW0(Attribute.ST0, Address.ALL_CHIPS, Parameter.S),
    TOW0(Attribute.ST0, Address.ALL_CHIPS, Parameter.T),
    OOW(Attribute.W, Address.ALL_CHIPS, Parameter.W),
    OOW0(Attribute.W0, Address.TMU0 | Address.TMU1, Parameter.W),
    SOW1(Attribute.ST1, Address.TMU1, Parameter.S),
    TOW1(Attribute.ST1, Address.TMU1, Parameter.T),
    OOW1(Attribute.W1, Address.TMU1, Parameter.W);

    /** The groups of attributes that are needed together, as flags. */
    static final int COLOR = 1, Z = 2, ALPHA = 4, ST0 = 8, W = 16, W0 = 32, ST1 = 64, W1 = 128;

    private static final int[] GROUP_OF_FIELD = {0, 0, 0, COLOR, COLOR, COLOR, Z, ALPHA, W, ST0, ST0, W0, ST1, ST1, W1};

    final int group, chips, parameter;

    Attribute(int group, int chips, int parameter) {
        this.group = group;
        this.chips = chips;
        this.parameter = parameter;
    }

    /** Returns a bit for x, y and each field of these groups, in the order of {@link Vertex}. */
    static int vertexFields(int groups) {
        int fields = 0b11;
        for (int field = 0; field < GROUP_OF_FIELD.length; field++) {
            fields |= (groups & GROUP_OF_FIELD[field]) != 0 ? 1 << field : 0;
        }
        return fields;
    }

    float of(Vertex vertex) {
        return switch (this) {
            case R -> vertex.r;
            case G -> vertex.g;
            case B -> vertex.b;
            case OOZ -> vertex.ooz;
            case A -> vertex.a;
            case SOW0 -> vertex.sow0;
            case TOW0 -> vertex.tow0;
            case OOW -> vertex.oow;
            case OOW0 -> vertex.oow0;
            case SOW1 -> vertex.sow1;
            case TOW1 -> vertex.tow1;
            case OOW1 -> vertex.oow1;
        };
    }
}
