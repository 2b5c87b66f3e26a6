package jglide.traces.foreign;

import jglide.api.Board;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.traces.Call;
import jglide.traces.codec.Malformed;

/** A wrapper grants windows that a Voodoo 1 refuses. Each becomes one that plays alike, or the capture is refused. */
public final class CapturedWindow {
    private static final Call OPEN = Call.grSstWinOpen;
    private static final int HANDLE = OPEN.indexOf("window"),
            RESOLUTION = OPEN.indexOf("resolution"),
            REFRESH = OPEN.indexOf("refresh"),
            COLOR_BUFFERS = OPEN.indexOf("colorBuffers"),
            AUX_BUFFERS = OPEN.indexOf("auxBuffers");

    private CapturedWindow() {}

    /** Returns whether the buffers of a {@code grSstWinOpen} fit in a board's memory. */
    public static boolean fits(CapturedArguments open, Board board) {
        Resolution resolution = new Resolution(open.word(RESOLUTION));
        long buffers = open.word(AUX_BUFFERS) > 0 ? 3 : 2;
        return buffers * resolution.width() * resolution.height() * Short.BYTES <= board.frameBufferMB() << 20;
    }

    /** Changes the arguments of a {@code grSstWinOpen} to those that the board takes. */
    static void adapt(CapturedArguments open, Board board, CaptureEntries entries) throws Malformed {
        Resolution resolution = new Resolution(open.word(RESOLUTION));
        if (resolution.width() == 0) {
            throw new Malformed("the program opens a window of resolution " + resolution
                    + ", whose size the capture does not hold; run it in full screen at 800 x 600 or less");
        }
        String size = resolution.width() + " x " + resolution.height();
        int widest = Resolution.GR_RESOLUTION_960x720.width();
        if (resolution.width() > widest) {
            throw new Malformed("the program opens a window of " + size + " (" + resolution
                    + "), but a Voodoo 1 is at most " + widest + " pixels wide");
        }
        if (!fits(open, board)) {
            throw new Malformed("the buffers of a window of " + size + " do not fit in the " + board.frameBufferMB()
                    + " MB that the traced library reported");
        }
        // The window's handle died with the program.
        open.setWord(HANDLE, 0);
        Refresh refresh = new Refresh(open.word(REFRESH));
        if (!refresh.isNamed() || refresh.equals(Refresh.GR_REFRESH_NONE)) {
            open.setWord(REFRESH, Refresh.GR_REFRESH_60Hz.value());
        }
        if (open.word(COLOR_BUFFERS) > 2) {
            entries.warn("the program has " + open.word(COLOR_BUFFERS)
                    + " colour buffers, and is played with a Voodoo 1's 2;"
                    + " that changes only pixels that a frame does not draw");
            open.setWord(COLOR_BUFFERS, 2);
        }
    }
}
