package jglide.tools.scenes.pipeline;

/** A polygon's corner before projection. It is mutable so that the same few serve every polygon. */
public final class Corner {
    /** The position in a {@link Camera}'s coordinates. */
    public float x, y, z;

    /** The colour from 0 to 255, or any three values that vary linearly across the polygon. */
    public float r, g, b;

    /** The texture coordinates, 256 to a texture's side. */
    public float s, t;

    /** Creates a corner of zeros. */
    public Corner() {}

    /** Copies the position and colour of another corner, and returns this one. */
    public Corner set(Corner other) {
        x = other.x;
        y = other.y;
        z = other.z;
        r = other.r;
        g = other.g;
        b = other.b;
        return this;
    }

    /** Sets the colour, and returns this corner. */
    public Corner color(double red, double green, double blue) {
        r = (float) red;
        g = (float) green;
        b = (float) blue;
        return this;
    }

    /** Sets the texture coordinates, and returns this corner. */
    public Corner texel(double across, double down) {
        s = (float) across;
        t = (float) down;
        return this;
    }
}
