package jglide.voodoo.inspect;

import java.util.Locale;
import jglide.voodoo.chip.ChipView;

/** One of the colour buffers, by its present role. */
public enum ColorBuffer {
    /** The one on the display. */
    FRONT,
    /** The one that the next swap shows. */
    BACK;

    /** Returns the buffer that a register's field selects. */
    static ColorBuffer of(int index) {
        return index == ChipView.FRONT ? FRONT : BACK;
    }

    static ColorBuffer startingAt(ChipView view, int start) {
        return start == view.start(ChipView.FRONT) ? FRONT : BACK;
    }

    int index() {
        return this == FRONT ? ChipView.FRONT : ChipView.BACK;
    }

    @Override
    public String toString() {
        return name().toLowerCase(Locale.ROOT);
    }
}
