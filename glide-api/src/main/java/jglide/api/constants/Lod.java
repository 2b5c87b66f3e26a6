package jglide.api.constants;

/**
 * A mipmap level, named for its longer side in texels.
 *
 * @param value the value in C
 */
public record Lod(int value) implements GlideConstant {
    public static final Lod GR_LOD_256 = new Lod(0);
    public static final Lod GR_LOD_128 = new Lod(1);
    public static final Lod GR_LOD_64 = new Lod(2);
    public static final Lod GR_LOD_32 = new Lod(3);
    public static final Lod GR_LOD_16 = new Lod(4);
    public static final Lod GR_LOD_8 = new Lod(5);
    public static final Lod GR_LOD_4 = new Lod(6);
    public static final Lod GR_LOD_2 = new Lod(7);
    public static final Lod GR_LOD_1 = new Lod(8);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
