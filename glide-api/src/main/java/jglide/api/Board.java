package jglide.api;

/**
 * The memory and chips of a Voodoo Graphics board.
 *
 * @param frameBufferMB 2 or 4
 * @param tmus the number of texture units, 1 or 2
 * @param textureMB the memory of each texture unit: 1, 2 or 4
 */
public record Board(int frameBufferMB, int tmus, int textureMB) {
    /** The usual retail board: 2 MB of frame buffer and one TMU with 2 MB. */
    public static final Board STANDARD = new Board(2, 1, 2);

    /** Refuses a board that does not exist. */
    public Board {
        if (frameBufferMB != 2 && frameBufferMB != 4) {
            throw new IllegalArgumentException("a board has 2 or 4 MB of frame buffer, not " + frameBufferMB);
        }
        if (tmus != 1 && tmus != 2) {
            throw new IllegalArgumentException("a board has 1 or 2 TMUs, not " + tmus);
        }
        if (textureMB != 1 && textureMB != 2 && textureMB != 4) {
            throw new IllegalArgumentException("a TMU has 1, 2 or 4 MB, not " + textureMB);
        }
    }
}
