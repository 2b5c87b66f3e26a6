package jglide.tools.scenes;

/**
 * A Glide program. Creating one starts Glide, opens a 640 x 480 window and loads textures; closing it shuts Glide down.
 * The same inputs give the same calls on every machine.
 */
public interface Scene extends AutoCloseable {
    /** How many frames make one second of a scene's own time. */
    int FRAMES_PER_SECOND = 30;

    /** Draws the frame with this number, counted from 0, and shows it. Frames may come in any order. */
    void draw(int frame);

    @Override
    void close();
}
