package jglide.api.spi;

/** A side of the clip window. Polygons are cut in this order, which affects the rounding of their new vertices. */
public enum WindowEdge {
    MAX_X,
    MAX_Y,
    MIN_X,
    MIN_Y
}
