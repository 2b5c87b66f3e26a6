package jglide.tools.debugger;

/**
 * A change to some draws that brings a frame nearer to a screenshot.
 *
 * @param stage the stage that it changes, such as {@code Blend}
 * @param change what the stage then does, such as {@code no blending}
 * @param call the draw that it was found on
 * @param scope the draws that it applies to
 * @param differing how many pixels differ without it
 * @param left how many differ with it
 */
public record LikelyFault(String stage, String change, long call, Scope scope, int differing, int left) {
    /** How far a fault reaches from its draw. */
    public enum Scope {
        /** The draw alone. */
        DRAW,
        /** Every draw of its batch. */
        BATCH,
        /** Every draw of its frame. */
        FRAME
    }
}
