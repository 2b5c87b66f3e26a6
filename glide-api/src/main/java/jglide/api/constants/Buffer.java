package jglide.api.constants;

/**
 * A part of frame buffer memory.
 *
 * @param value the value in C
 */
public record Buffer(int value) implements GlideConstant {
    public static final Buffer GR_BUFFER_FRONTBUFFER = new Buffer(0);
    public static final Buffer GR_BUFFER_BACKBUFFER = new Buffer(1);
    public static final Buffer GR_BUFFER_AUXBUFFER = new Buffer(2);
    public static final Buffer GR_BUFFER_DEPTHBUFFER = new Buffer(3);
    public static final Buffer GR_BUFFER_ALPHABUFFER = new Buffer(4);
    public static final Buffer GR_BUFFER_TRIPLEBUFFER = new Buffer(5);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
