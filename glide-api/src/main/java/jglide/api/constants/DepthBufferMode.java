package jglide.api.constants;

/**
 * What the depth buffer holds and what is tested against it.
 *
 * @param value the value in C
 */
public record DepthBufferMode(int value) implements GlideConstant {
    public static final DepthBufferMode GR_DEPTHBUFFER_DISABLE = new DepthBufferMode(0);
    public static final DepthBufferMode GR_DEPTHBUFFER_ZBUFFER = new DepthBufferMode(1);
    public static final DepthBufferMode GR_DEPTHBUFFER_WBUFFER = new DepthBufferMode(2);
    public static final DepthBufferMode GR_DEPTHBUFFER_ZBUFFER_COMPARE_TO_BIAS = new DepthBufferMode(3);
    public static final DepthBufferMode GR_DEPTHBUFFER_WBUFFER_COMPARE_TO_BIAS = new DepthBufferMode(4);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
