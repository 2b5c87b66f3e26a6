package jglide.voodoo.inspect;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What a card has done over some calls.
 *
 * @param textureBytes the bytes written to texture memory
 * @param loaded the last texture that was written to
 * @param sampled the last texture that triangles read from each TMU, if any did
 * @param painted the bounds of the clears and of the writes to the linear frame buffer
 */
public record Work(
        long textureBytes,
        @Nullable MipMap loaded,
        List<MipMap> sampled,
        @Nullable Bounds painted) {
    /**
     * A rectangle of the picture, whose top row is 0 whatever the origin.
     *
     * @param left its first column
     * @param top its first row
     * @param right the column after its last
     * @param bottom the row after its last
     */
    public record Bounds(int left, int top, int right, int bottom) {
        Bounds union(@Nullable Bounds other) {
            return other == null
                    ? this
                    : new Bounds(
                            Math.min(left, other.left),
                            Math.min(top, other.top),
                            Math.max(right, other.right),
                            Math.max(bottom, other.bottom));
        }
    }
}
