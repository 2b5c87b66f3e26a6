package jglide.api.constants;

/**
 * The encoding of texels: 8 bits each for values below 8, else 16.
 *
 * @param value the value in C
 */
public record TextureFormat(int value) implements GlideConstant {
    public static final TextureFormat GR_TEXFMT_RGB_332 = new TextureFormat(0);
    public static final TextureFormat GR_TEXFMT_YIQ_422 = new TextureFormat(1);
    public static final TextureFormat GR_TEXFMT_ALPHA_8 = new TextureFormat(2);
    public static final TextureFormat GR_TEXFMT_INTENSITY_8 = new TextureFormat(3);
    public static final TextureFormat GR_TEXFMT_ALPHA_INTENSITY_44 = new TextureFormat(4);
    public static final TextureFormat GR_TEXFMT_P_8 = new TextureFormat(5);
    public static final TextureFormat GR_TEXFMT_ARGB_8332 = new TextureFormat(8);
    public static final TextureFormat GR_TEXFMT_AYIQ_8422 = new TextureFormat(9);
    public static final TextureFormat GR_TEXFMT_RGB_565 = new TextureFormat(10);
    public static final TextureFormat GR_TEXFMT_ARGB_1555 = new TextureFormat(11);
    public static final TextureFormat GR_TEXFMT_ARGB_4444 = new TextureFormat(12);
    public static final TextureFormat GR_TEXFMT_ALPHA_INTENSITY_88 = new TextureFormat(13);
    public static final TextureFormat GR_TEXFMT_AP_88 = new TextureFormat(14);

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
