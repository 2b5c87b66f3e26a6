package jglide.voodoo.raster.output;

import jglide.voodoo.raster.primitive.DrawState;

/** The two buffers that a state draws in. */
public enum DrawBuffer {
    COLOR,
    AUX;

    int start(DrawState state) {
        return this == COLOR ? state.colorBuffer : state.auxBuffer;
    }
}
