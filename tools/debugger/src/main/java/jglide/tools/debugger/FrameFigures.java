package jglide.tools.debugger;

/**
 * What a frame asks of the card.
 *
 * @param frame its number
 * @param calls its calls, or in a register trace its steps
 * @param triangles the triangles that it submits, culled ones included
 * @param stateChanges how often it draws with another state than it last did
 * @param textureBytes the bytes that it writes to texture memory
 * @param pixels the pixels that it writes, as {@code fbiPixelsOut} counts them
 */
public record FrameFigures(int frame, int calls, long triangles, int stateChanges, long textureBytes, long pixels) {
    private static final int PIXELS_PER_CALL = 250, TEXTURE_BYTES_PER_CALL = 500, CALLS_PER_FRAME = 100;

    /** Returns roughly how long it takes to read and play, as a number of calls. */
    long effort() {
        return CALLS_PER_FRAME + calls + pixels / PIXELS_PER_CALL + textureBytes / TEXTURE_BYTES_PER_CALL;
    }
}
