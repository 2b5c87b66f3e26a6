package jglide.api;

/** Glide's {@code GrVertex}. It is mutable so that a program can fill the same few for every triangle. */
public final class Vertex {
    /** The position in pixels. */
    public float x, y;

    /** Unused by Glide. */
    public float z;

    /** The colour, from 0 to 255. */
    public float r, g, b;

    /** The value for the Z buffer, from 0 to 65535. */
    public float ooz;

    /** The alpha, from 0 to 255. */
    public float a;

    /** 1/w, for the W buffer, fog and perspective. */
    public float oow;

    /** s/w, t/w and 1/w for TMU 0; 256 units span a texture's longer side. Hints say whether its own 1/w is read. */
    public float sow0, tow0, oow0;

    /** The same for TMU 1, read only where hints say that they differ. */
    public float sow1, tow1, oow1;

    /** Creates a vertex of zeros. */
    public Vertex() {}

    /** Copies every field of another vertex, and returns this one. */
    public Vertex set(Vertex other) {
        x = other.x;
        y = other.y;
        z = other.z;
        r = other.r;
        g = other.g;
        b = other.b;
        ooz = other.ooz;
        a = other.a;
        oow = other.oow;
        sow0 = other.sow0;
        tow0 = other.tow0;
        oow0 = other.oow0;
        sow1 = other.sow1;
        tow1 = other.tow1;
        oow1 = other.oow1;
        return this;
    }
}
