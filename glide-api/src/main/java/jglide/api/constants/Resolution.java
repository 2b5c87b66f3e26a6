package jglide.api.constants;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A screen size.
 *
 * @param value the value in C
 */
public record Resolution(int value) implements GlideConstant {
    public static final Resolution GR_RESOLUTION_320x200 = new Resolution(0);
    public static final Resolution GR_RESOLUTION_320x240 = new Resolution(1);
    public static final Resolution GR_RESOLUTION_400x256 = new Resolution(2);
    public static final Resolution GR_RESOLUTION_512x384 = new Resolution(3);
    public static final Resolution GR_RESOLUTION_640x200 = new Resolution(4);
    public static final Resolution GR_RESOLUTION_640x350 = new Resolution(5);
    public static final Resolution GR_RESOLUTION_640x400 = new Resolution(6);
    public static final Resolution GR_RESOLUTION_640x480 = new Resolution(7);
    public static final Resolution GR_RESOLUTION_800x600 = new Resolution(8);
    public static final Resolution GR_RESOLUTION_960x720 = new Resolution(9);
    public static final Resolution GR_RESOLUTION_856x480 = new Resolution(10);
    public static final Resolution GR_RESOLUTION_512x256 = new Resolution(11);
    public static final Resolution GR_RESOLUTION_1024x768 = new Resolution(12);
    public static final Resolution GR_RESOLUTION_1280x1024 = new Resolution(13);
    public static final Resolution GR_RESOLUTION_1600x1200 = new Resolution(14);
    public static final Resolution GR_RESOLUTION_400x300 = new Resolution(15);
    public static final Resolution GR_RESOLUTION_NONE = new Resolution(255);

    /** Returns the width in pixels, or 0 if the value names no size. */
    public int width() {
        return side(1);
    }

    /** Returns the height in pixels, or 0 if the value names no size. */
    public int height() {
        return side(2);
    }

    private int side(int group) {
        Matcher size = Pattern.compile("(\\d+)x(\\d+)").matcher(toString());
        return size.find() ? Integer.parseInt(size.group(group)) : 0;
    }

    @Override
    public String toString() {
        return ConstantNames.describe(this);
    }
}
