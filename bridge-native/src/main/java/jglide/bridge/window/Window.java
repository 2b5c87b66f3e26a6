package jglide.bridge.window;

import org.jspecify.annotations.Nullable;

/** A place on the user's screen for frames of one size. */
public interface Window extends AutoCloseable {
    /** Opens windows. */
    interface Source {
        /** Returns a window inside the program's own, if it names one, or null if there is no screen. */
        @Nullable
        Window open(int parent, int width, int height);
    }

    /** Shows pixels of {@code 0xRRGGBB}. Returns false if the window is gone. */
    boolean show(int[] pixels);

    /** Deals with the window's events, and returns whether it needs to be shown a frame again. */
    boolean isStale();

    @Override
    void close();
}
