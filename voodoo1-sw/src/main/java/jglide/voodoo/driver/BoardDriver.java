package jglide.voodoo.driver;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import jglide.api.Board;
import jglide.api.GlideState;
import jglide.api.HardwareConfig;
import jglide.api.PerfStats;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.Control;
import jglide.api.constants.Hint;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.api.register.Address;
import jglide.api.register.FbzColorPath;
import jglide.api.register.FbzMode;
import jglide.api.register.Register;
import jglide.api.register.Status;
import jglide.api.register.SwapCommand;
import jglide.api.register.ZaColor;
import jglide.api.spi.Checks;
import jglide.voodoo.chip.Chip;

/** The calls that find, open and ask the board, and swap its buffers. */
final class BoardDriver {
    private static final String VERSION = "2.46";
    private static final int FBI_REVISION = 2;
    private static final int TMU_REVISION = 1;
    private static final int LONGEST_SWAP_INTERVAL = 255;

    /** The flag of {@code nopCMD} that zeroes the pixel counters. */
    private static final int CLEAR_COUNTERS = 1;

    private final Driver driver;
    private final Board board;
    private final Chip chip;
    private final DrawingState state;
    private final Checks check;
    private boolean started, retired;

    BoardDriver(Driver driver, Board board, Chip chip, DrawingState state, Checks check) {
        this.driver = driver;
        this.board = board;
        this.chip = chip;
        this.state = state;
        this.check = check;
    }

    void retire() {
        grGlideShutdown();
        retired = true;
    }

    void save(DataOutput out) throws IOException {
        out.writeBoolean(started);
        out.writeBoolean(check.isWindowOpen());
        out.writeInt(triangles().processed);
        out.writeInt(triangles().drawn);
    }

    void restore(DataInput in) throws IOException {
        started = in.readBoolean() && !retired;
        check.setWindowOpen(in.readBoolean() && !retired);
        triangles().processed = in.readInt();
        triangles().drawn = in.readInt();
    }

    private TriangleSetup triangles() {
        return driver.drawCalls().triangles;
    }

    void grGlideInit() {
        started = !retired || check.drop("grGlideInit", "the device is closed");
        grResetTriStats();
    }

    void grGlideShutdown() {
        grSstWinClose();
        state.forgetProgram();
        started = false;
    }

    private boolean isStarted(String call) {
        return started || check.drop(call, "grGlideInit has not been called");
    }

    void grGlideGetVersion(StringBuilder version) {
        if (check.present("grGlideGetVersion", "version", version)) {
            version.replace(0, version.length(), VERSION);
        }
    }

    void grGlideGetState(GlideState slot) {
        String call = "grGlideGetState";
        if (check.window(call) && check.present(call, "slot", slot)) {
            state.saveTo(slot);
        }
    }

    void grGlideSetState(GlideState slot) {
        String call = "grGlideSetState";
        if (check.window(call)
                && check.present(call, "slot", slot)
                && (state.loadFrom(slot) || check.drop(call, "grGlideGetState has not filled the slot"))) {
            state.sendAll();
        }
    }

    void grGlideShamelessPlug(boolean on) {}

    void grSplash(float x, float y, float width, float height, int frame) {}

    void grCheckForRoom(int bytes) {}

    /** The other hints tune the host's FIFO checks and floating-point unit, and change no pixel. */
    void grHints(Hint type, int mask) {
        if (!check.legal("grHints", type)) {
            return;
        }
        if (type.equals(Hint.GR_HINT_STWHINT)) {
            state.vertexHints = mask;
            state.chooseAttributes();
        } else if (type.equals(Hint.GR_HINT_ALLOW_MIPMAP_DITHER)) {
            state.allowLodDither = mask != 0;
        }
    }

    boolean grSstQueryBoards(HardwareConfig config) {
        if (!check.present("grSstQueryBoards", "config", config)) {
            return false;
        }
        config.boards = 1;
        return true;
    }

    boolean grSstQueryHardware(HardwareConfig config) {
        String call = "grSstQueryHardware";
        if (!isStarted(call) || !check.present(call, "config", config)) {
            return false;
        }
        config.boards = 1;
        config.frameBufferMB = board.frameBufferMB();
        config.fbiRevision = FBI_REVISION;
        config.tmus = board.tmus();
        config.textureMB = board.textureMB();
        config.tmuRevision = TMU_REVISION;
        return true;
    }

    void grSstSelect(int board) {
        if (board != 0) {
            check.drop("grSstSelect", "there is no board " + board);
        }
    }

    boolean grSstWinOpen(
            int window,
            Resolution resolution,
            Refresh refresh,
            ColorFormat colorFormat,
            Origin origin,
            int colorBuffers,
            int auxBuffers) {
        String call = "grSstWinOpen";
        if (!isStarted(call) || !check.legal(call, resolution, refresh, colorFormat, origin)) {
            return false;
        }
        String obstacle = obstacle(resolution, refresh, colorBuffers, auxBuffers);
        if (!obstacle.isEmpty()) {
            // Not fatal, since programs find the best mode by trying each.
            check.warn(call, obstacle);
            return false;
        }
        ScreenLayout layout = ScreenLayout.of(resolution);
        layout.enter(chip);
        check.setWindowOpen(true);
        driver.lfbCalls().forgetLocks();
        state.clearRegisters();
        state.screenWidth = layout.width();
        state.screenHeight = layout.height();
        state.colorFormat = colorFormat.value();
        state.flatColor = false;
        state.colorPath.set(FbzColorPath.SUBPIXEL_ADJUST, true);
        state.fbzMode.set(FbzMode.CLIP_ENABLE, true);
        grRenderBuffer(Buffer.GR_BUFFER_BACKBUFFER);
        grSstOrigin(origin);
        WindowDefaults.apply(driver, board.tmus());
        return true;
    }

    /** Returns why the board cannot show a mode, or an empty string. */
    private String obstacle(Resolution resolution, Refresh refresh, int colorBuffers, int auxBuffers) {
        if (resolution.equals(Resolution.GR_RESOLUTION_NONE) || refresh.equals(Refresh.GR_REFRESH_NONE)) {
            return "Voodoo Graphics cannot draw into a desktop window";
        }
        if (colorBuffers > 2) {
            return "Voodoo Graphics has 2 colour buffers, not " + colorBuffers;
        }
        ScreenLayout layout = ScreenLayout.of(resolution);
        if (!layout.fitsRegisters()) {
            return resolution + " is wider than the chip's 960 pixels";
        }
        int buffers = Math.clamp((long) colorBuffers + auxBuffers, 2, 3);
        return layout.fitsMemory(board, buffers)
                ? ""
                : buffers + " buffers of " + resolution + " do not fit in " + board.frameBufferMB() + " MB";
    }

    void grSstWinClose() {
        if (check.isWindowOpen()) {
            chip.finish();
            ScreenLayout.driveMonitor(chip, false);
            check.setWindowOpen(false);
        }
    }

    boolean grSstControl(Control code) {
        if (!check.legal("grSstControl", code)) {
            return false;
        }
        boolean activate = code.equals(Control.GR_CONTROL_ACTIVATE);
        if (check.isWindowOpen() && (activate || code.equals(Control.GR_CONTROL_DEACTIVATE))) {
            ScreenLayout.driveMonitor(chip, activate);
        }
        return true;
    }

    void grSstOrigin(Origin origin) {
        String call = "grSstOrigin";
        if (check.window(call) && check.legal(call, origin)) {
            state.fbzMode
                    .set(FbzMode.Y_ORIGIN_BOTTOM, origin.equals(Origin.GR_ORIGIN_LOWER_LEFT))
                    .send();
        }
    }

    void grSstIdle() {
        chip.finish();
    }

    /** 3dfx's library flushes the chip here with the command that also zeroes the pixel counters. */
    boolean grSstIsBusy() {
        chip.writeRegister(Address.ALL_CHIPS, Register.NOP_CMD, CLEAR_COUNTERS);
        return Status.BUSY.isSet(grSstStatus());
    }

    int grSstStatus() {
        return chip.readRegister(Register.STATUS);
    }

    int grSstVideoLine() {
        return chip.readRegister(Register.V_RETRACE);
    }

    boolean grSstVRetraceOn() {
        return !Status.OUTSIDE_RETRACE.isSet(grSstStatus());
    }

    int grBufferNumPending() {
        return Status.SWAPS_PENDING.get(grSstStatus());
    }

    int grSstScreenWidth() {
        return state.screenWidth;
    }

    int grSstScreenHeight() {
        return state.screenHeight;
    }

    void grSstPerfStats(PerfStats stats) {
        if (check.present("grSstPerfStats", "stats", stats)) {
            stats.pixelsIn = chip.readRegister(Register.PIXELS_IN);
            stats.chromaFail = chip.readRegister(Register.CHROMA_FAIL);
            stats.zFuncFail = chip.readRegister(Register.Z_FUNC_FAIL);
            stats.aFuncFail = chip.readRegister(Register.A_FUNC_FAIL);
            stats.pixelsOut = chip.readRegister(Register.PIXELS_OUT);
        }
    }

    void grSstResetPerfStats() {
        chip.writeRegister(Address.ALL_CHIPS, Register.NOP_CMD, CLEAR_COUNTERS);
    }

    void grTriStats(int[] processed, int[] drawn) {
        if (processed == null || drawn == null || processed.length == 0 || drawn.length == 0) {
            check.drop("grTriStats", "each array needs an element");
            return;
        }
        processed[0] = triangles().processed;
        drawn[0] = triangles().drawn;
    }

    void grResetTriStats() {
        triangles().processed = 0;
        triangles().drawn = 0;
    }

    /** The fill takes its values from registers that have other uses, so they are put back after it. */
    void grBufferClear(int color, int alpha, int depth) {
        if (!check.window("grBufferClear")) {
            return;
        }
        int aux = state.zaColor.value();
        if (state.fbzMode.has(FbzMode.AUX_WRITE)) {
            aux = state.fbzMode.has(FbzMode.ALPHA_PLANES) ? ZaColor.ALPHA.with(aux, alpha) : aux;
            aux = state.fbzMode.has(FbzMode.DEPTH_ENABLE) ? ZaColor.DEPTH.with(aux, depth) : aux;
        }
        state.color1.override(state.toArgb(color));
        state.zaColor.override(aux);
        chip.writeRegister(Address.ALL_CHIPS, Register.FASTFILL_CMD, 1);
        state.color1.send();
        state.zaColor.send();
    }

    void grBufferSwap(int interval) {
        String call = "grBufferSwap";
        if (!check.window(call)) {
            return;
        }
        int retraces = Math.clamp(interval, 0, LONGEST_SWAP_INTERVAL);
        if (retraces != interval) {
            check.warn(call, "the interval must be from 0 to " + LONGEST_SWAP_INTERVAL + ", not " + interval);
        }
        int command = retraces == 0 ? 0 : SwapCommand.WAIT_FOR_RETRACE.mask() | SwapCommand.INTERVAL.of(retraces - 1);
        chip.writeRegister(Address.ALL_CHIPS, Register.SWAPBUFFER_CMD, command);
    }

    void grRenderBuffer(Buffer buffer) {
        String call = "grRenderBuffer";
        if (check.window(call) && check.legal(call, buffer)) {
            if (buffer.value() > Buffer.GR_BUFFER_BACKBUFFER.value()) {
                check.warn(call, buffer + " cannot be drawn to; the back buffer is used");
            }
            state.fbzMode
                    .set(FbzMode.DRAW_BUFFER, !buffer.equals(Buffer.GR_BUFFER_FRONTBUFFER))
                    .send();
        }
    }

    void grGammaCorrectionValue(float gamma) {
        String call = "grGammaCorrectionValue";
        if (check.window(call) && (gamma >= 0 || check.drop(call, "the gamma must be 0 or more, not " + gamma))) {
            ScreenLayout.loadGamma(chip, gamma);
        }
    }
}
