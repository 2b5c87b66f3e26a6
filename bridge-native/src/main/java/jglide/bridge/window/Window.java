package jglide.bridge.window;

import com.sun.jna.Platform;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/** A place on the user's screen for frames of one size: all that the {@link Monitor} needs from a window system. */
public interface Window extends AutoCloseable {
    /** Smaller windows of a program are for grabs, tips and the like, and not for its picture. */
    int LEAST_HOST_SIDE = 100;

    /**
     * Returns the source of windows on this system's screen.
     *
     * @param display the X server's name, as in {@code DISPLAY}, or empty for none; Windows has no use for it
     */
    static Source onScreen(String display, Owner owner) {
        return (parent, width, height) -> Platform.isWindows()
                ? new Win32Window(parent, width, height, owner)
                : X11Window.open(display, parent, width, height, owner);
    }

    /** Opens windows. */
    interface Source {
        /** Returns a window inside the one that the program names or else has, or null if there is no screen. */
        @Nullable
        Window open(int parent, int width, int height);
    }

    /**
     * The program whose frames are shown.
     *
     * @param processId gives its id, once it has opened the window
     * @param captureKey what to do when the user presses F12, or null if that key is not to be watched
     * @param fullScreen whether its frames cover the screen at 4:3, in a window above its own
     */
    record Owner(LongSupplier processId, @Nullable Runnable captureKey, boolean fullScreen) {
        /** Asks it to end, since the user has closed a window that is not inside its own. */
        void end() {
            ProcessHandle.of(processId.getAsLong()).ifPresent(ProcessHandle::destroy);
        }
    }

    /** Shows pixels of {@code 0xRRGGBB}. Returns false if the screen is gone. */
    boolean show(int[] pixels);

    /** Deals with the window's events, and returns whether it needs to be shown a frame again. */
    boolean isStale();

    @Override
    void close();
}
