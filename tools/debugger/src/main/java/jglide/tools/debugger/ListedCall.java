package jglide.tools.debugger;

import java.util.List;
import java.util.Locale;

/**
 * A call as a list shows it.
 *
 * @param call its number
 * @param kind its sort
 * @param text the call on one line, cut off if it is very long
 * @param notes the trace's notes between the last call and this one
 */
public record ListedCall(long call, Kind kind, String text, List<String> notes) {
    /** The sorts of call. */
    public enum Kind {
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
}
