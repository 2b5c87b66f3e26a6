package jglide.traces.foreign.apitrace;

import java.util.List;
import jglide.api.Board;
import jglide.traces.codec.Malformed;
import jglide.traces.foreign.CaptureEntries;
import jglide.traces.foreign.CapturedArguments;

/** The board that the traced library described. A wrapper may claim more than any Voodoo 1 has. */
record ReportedBoard(int frameBufferMB, int tmus, int textureMB) {
    /** The largest board, on which all that runs on the others has room. */
    static final ReportedBoard UNKNOWN = new ReportedBoard(4, 2, 4);

    /** By {@code GrSstType}. A Voodoo 2 takes the same calls as a Voodoo 1, and is what many wrappers claim to be. */
    private static final List<String> TYPES =
            List.of("a Voodoo 1", "a Voodoo Rush", "an AT3D", "a Voodoo 2", "a Banshee", "a Voodoo 3", "a Voodoo 4");

    private static final int VOODOO_1 = 0, VOODOO_2 = 3;

    // The numbers in a GrHwConfiguration.
    private static final int BOARDS = 0, TYPE = 1, FRAME_BUFFER = 2, TMUS = 4, TEXTURE = 7;

    /** Reads the answer to {@code grSstQueryHardware}. */
    static ReportedBoard of(CapturedArguments query) throws Malformed {
        if (query.word(0, BOARDS) == 0) {
            return UNKNOWN;
        }
        int type = query.word(0, TYPE);
        if (type != VOODOO_1 && type != VOODOO_2) {
            throw new Malformed("this was traced on "
                    + (type > 0 && type < TYPES.size() ? TYPES.get(type) : "a card of type " + type)
                    + "; jglide is a Voodoo 1");
        }
        return new ReportedBoard(query.word(0, FRAME_BUFFER), query.word(0, TMUS), query.word(0, TEXTURE));
    }

    /** Returns the smallest board that has as much, or else the largest. */
    Board nearest() {
        return new Board(frameBufferMB > 2 ? 4 : 2, Math.clamp(tmus, 1, 2), textureMB > 2 ? 4 : Math.max(1, textureMB));
    }

    ReportedBoard withLargestFrameBuffer() {
        return new ReportedBoard(UNKNOWN.frameBufferMB, tmus, textureMB);
    }

    void warnIfLarger(CaptureEntries entries) {
        Board nearest = nearest();
        if (tmus > nearest.tmus() || textureMB > nearest.textureMB()) {
            entries.warn("the traced board has " + tmus + " x " + textureMB + " MB for textures; what the program puts"
                    + " beyond a Voodoo 1's " + nearest.tmus() + " x " + nearest.textureMB() + " MB is lost");
        }
    }
}
