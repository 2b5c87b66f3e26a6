package jglide.tools.debugger;

import java.util.Locale;

/** What a call does to the picture. */
public enum CallKind {
    /** Changes no pixel. */
    STATE,
    /** Draws triangles, lines or points. */
    DRAW,
    /** Clears, or writes to the linear frame buffer. */
    PAINT,
    /** Ends a frame. */
    SWAP;

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
