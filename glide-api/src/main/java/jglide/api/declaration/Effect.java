package jglide.api.declaration;

/** Something that a call does to the board or to the library's state. */
public enum Effect {
    /** Starts or stops the library, or opens or closes its window. */
    OPEN_OR_CLOSE,
    /** Draws a point, a line or a polygon. */
    DRAW,
    /** Fades the edges of what it draws, and so reads alpha in any state. */
    ANTIALIAS,
    /** Changes pixels without drawing a primitive. */
    PAINT,
    /** Ends a frame. */
    SWAP,
    /** Takes or releases a lock on the frame buffer. */
    LOCK_OR_UNLOCK,
    /** Sets a mode, a colour or a number that {@code grGlideGetState} saves. */
    SET_STATE,
    /** Saves or restores all of that state. */
    SAVE_OR_RESTORE,
    /** Changes which fields of a vertex reach the chip. */
    CHOOSE_VERTEX_FIELDS,
    /** Chooses the texture to draw with. */
    SELECT_TEXTURE,
    /** Loads texels into texture memory. */
    LOAD_TEXTURE,
    /** Loads a palette, an NCC table, the fog table or the gamma table. */
    LOAD_TABLE,
    /** Changes the list of managed textures. */
    MANAGE_TEXTURES
}
