package jglide.voodoo.raster.batch;

/** A channel of a colour. */
public enum Channel {
    RED(16),
    GREEN(8),
    BLUE(0),
    ALPHA(24);

    /** Its lowest bit in ARGB. */
    public final int shift;

    Channel(int shift) {
        this.shift = shift;
    }
}
