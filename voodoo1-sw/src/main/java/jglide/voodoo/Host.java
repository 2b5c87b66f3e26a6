package jglide.voodoo;

import jglide.api.Display;
import jglide.api.VideoMode;

/** The machine around a card, which owns time and the display. It is called on the thread that accesses the card. */
public interface Host {
    /** A {@link #scanLine} that leaves the beam to the card, which moves it on at each look so that polling ends. */
    int UNTIMED = -1;

    /** Tells of a swap command, once the frame is completely drawn, and before any wait for the retrace. */
    default void framePresented(Display display) {}

    /** Returns the line that the monitor is scanning, counted from the start of vertical sync, or {@link #UNTIMED}. */
    default int scanLine() {
        return UNTIMED;
    }

    /** Tells that the card has taken the monitor from the VGA card, or given it back. */
    default void outputSwitched(boolean cardHasMonitor) {}

    /** Tells of any change to the video mode. A guest sets a mode by several writes, and each may be told. */
    default void videoModeChanged(VideoMode mode) {}
}
