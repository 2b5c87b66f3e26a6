package jglide.api;

import static jglide.api.declaration.C.Type.U16;
import static jglide.api.declaration.C.Type.U32;
import static jglide.api.declaration.C.Type.U8;
import static jglide.api.declaration.Effect.CHOOSE_VERTEX_FIELDS;
import static jglide.api.declaration.Effect.LOAD_TABLE;
import static jglide.api.declaration.Effect.OPEN_OR_CLOSE;
import static jglide.api.declaration.Effect.PAINT;
import static jglide.api.declaration.Effect.SAVE_OR_RESTORE;
import static jglide.api.declaration.Effect.SET_STATE;
import static jglide.api.declaration.Effect.SWAP;

import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.Control;
import jglide.api.constants.Hint;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.api.declaration.C;
import jglide.api.declaration.Does;
import jglide.api.declaration.Out;
import jglide.api.declaration.Untraced;

/** The calls that find, open and ask the board, and swap its buffers. */
public interface BoardCalls {
    /** Starts the library. It comes before every call but {@link #grSstQueryBoards} and {@link #grErrorSetCallback}. */
    @Does(OPEN_OR_CLOSE)
    void grGlideInit();

    /** Closes the window and stops the library, which may be started again. */
    @Does(OPEN_OR_CLOSE)
    void grGlideShutdown();

    /** Replaces the text with the library's version. */
    void grGlideGetVersion(@Out StringBuilder version);

    /** Saves the drawing state: modes and colours, but not tables or textures. */
    @Does(SAVE_OR_RESTORE)
    void grGlideGetState(@Out GlideState slot);

    /** Restores a state that {@link #grGlideGetState} saved. */
    @Does(SAVE_OR_RESTORE)
    void grGlideSetState(GlideState slot);

    /** Asks for the 3dfx logo on each frame. The software board draws none. */
    @Does({})
    void grGlideShamelessPlug(boolean on);

    /** Sets a hint, such as which vertex fields differ between the TMUs. */
    @Does({SET_STATE, CHOOSE_VERTEX_FIELDS})
    void grHints(Hint type, @C(U32) int mask);

    /** Counts the boards, and returns whether there is one. */
    boolean grSstQueryBoards(@Out HardwareConfig config);

    /** Describes the board, and returns whether there is one. */
    boolean grSstQueryHardware(@Out HardwareConfig config);

    /** Directs the calls that follow to a board. */
    @Does({})
    void grSstSelect(int board);

    /** Sets the video mode and resets the drawing state. Returns false if the board cannot show that mode. */
    @Does(OPEN_OR_CLOSE)
    boolean grSstWinOpen(
            @C(U32) int window,
            Resolution resolution,
            Refresh refresh,
            ColorFormat colorFormat,
            Origin origin,
            int colorBuffers,
            int auxBuffers);

    /** Leaves the video mode. */
    @Does(OPEN_OR_CLOSE)
    void grSstWinClose();

    /** Takes or yields the display, and returns whether that worked. */
    boolean grSstControl(Control code);

    /** Chooses the corner at which y is 0. */
    @Does(SET_STATE)
    void grSstOrigin(Origin origin);

    /** Waits until all drawing is done. */
    @Does({})
    void grSstIdle();

    /** Returns whether the board is still drawing. */
    boolean grSstIsBusy();

    /** Returns the status register. */
    @C(U32)
    int grSstStatus();

    /** Returns the line that the monitor is scanning. */
    @C(U32)
    int grSstVideoLine();

    /** Returns whether the monitor is in vertical retrace. */
    boolean grSstVRetraceOn();

    /** Returns the open window's width in pixels. */
    @C(U32)
    int grSstScreenWidth();

    /** Returns the open window's height in pixels. */
    @C(U32)
    int grSstScreenHeight();

    /** Reads the chip's pixel counters. */
    void grSstPerfStats(@Out PerfStats stats);

    /** Zeroes the chip's pixel counters. */
    @Does({})
    void grSstResetPerfStats();

    /** Stores, in the first element of each array, how many triangles were submitted and how many were not culled. */
    void grTriStats(@Out int[] processed, @Out int[] drawn);

    /** Zeroes the triangle counts. */
    @Does({})
    void grResetTriStats();

    /** Waits for room in the command queue, which the software board always has. */
    @Does({})
    void grCheckForRoom(int bytes);

    /** Asks for a frame of the 3dfx animation. The software board draws none. */
    @Does(PAINT)
    void grSplash(float x, float y, float width, float height, @C(U32) int frame);

    /** Fills the clip window in each buffer that is open for writing. */
    @Does(PAINT)
    void grBufferClear(@C(U32) int color, @C(U8) int alpha, @C(U16) int depth);

    /** Shows the back buffer, after that many vertical retraces on a real monitor. */
    @Does(SWAP)
    void grBufferSwap(int interval);

    /** Returns how many swaps are waiting. */
    int grBufferNumPending();

    /** Directs drawing to the front or the back buffer. */
    @Does(SET_STATE)
    void grRenderBuffer(Buffer buffer);

    /** Sets the gamma of the video output. It does not change the frame buffer. */
    @Does(LOAD_TABLE)
    void grGammaCorrectionValue(float gamma);

    /** Sets who is told of bad arguments and calls out of order. Until then they are logged as warnings. */
    @Does({})
    @Untraced
    void grErrorSetCallback(ErrorCallback callback);
}
