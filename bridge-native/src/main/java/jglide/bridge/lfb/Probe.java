package jglide.bridge.lfb;

import static jglide.api.constants.Buffer.GR_BUFFER_AUXBUFFER;
import static jglide.api.constants.LfbSourceFormat.GR_LFB_SRC_FMT_565;
import static jglide.api.constants.LfbSourceFormat.GR_LFB_SRC_FMT_ZA16;
import static jglide.api.constants.Origin.GR_ORIGIN_UPPER_LEFT;

import java.nio.ByteBuffer;
import java.util.function.Consumer;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.PerfStats;
import jglide.api.Profile;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.Compare;
import jglide.api.constants.DitherMode;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;

/** A second board, kept in the program's drawing state, on which stores are tried to see what they would do. */
final class Probe implements AutoCloseable {
    /** The side of the dither matrix, and so the distance between places at which a store does the same. */
    static final int PERIOD = 4;

    private static final int WIDTH = 640;

    private final Device device;
    private final Glide glide;

    /** The program's state during a trial, and one in which regions are written bit for bit. */
    private final GlideState programs = new GlideState(), verbatim = new GlideState();

    Probe(Profile profile) {
        device = Device.open(new DeviceOptions(Board.STANDARD, profile, 1));
        glide = device.glide();
        // The program hears of its mistakes from its own board.
        glide.grErrorSetCallback((_, _) -> {});
        glide.grGlideInit();
    }

    /** Returns where the program's changes of state must be repeated. */
    Glide glide() {
        return glide;
    }

    /** Takes on the state of a new window. */
    void open(ColorFormat colorFormat, int auxBuffers) {
        Resolution size = Resolution.GR_RESOLUTION_640x480;
        glide.grSstWinClose();
        glide.grSstWinOpen(0, size, Refresh.GR_REFRESH_60Hz, colorFormat, GR_ORIGIN_UPPER_LEFT, 2, auxBuffers);
        glide.grGlideGetState(programs);
        glide.grDitherMode(DitherMode.GR_DITHER_DISABLE);
        glide.grLfbWriteColorFormat(ColorFormat.GR_COLORFORMAT_ARGB);
        glide.grGlideGetState(verbatim);
        glide.grGlideSetState(programs);
    }

    /** Returns bytes that differ between any two states, but for their fog tables. */
    ByteBuffer state() {
        glide.grGlideGetState(programs);
        return ByteBuffer.wrap(programs.bytes().clone());
    }

    /** Returns what becomes of a row if pixels, in the order in which the chip gets them, are stored over it. */
    Row store(Lock lock, int y, Row before, int[] pixels) {
        return store(lock, y % PERIOD, before, pixels, _ -> {});
    }

    /** Does the same as if each pixel passed the depth test. */
    Row storeInFront(Lock lock, int y, Row before, int[] pixels) {
        return store(lock, y % PERIOD, before, pixels, Probe::passAllDepths);
    }

    /** Returns the depth that the buffer would take from each pixel. */
    Row writeDepths(Lock lock, int[] pixels) {
        return store(lock, 0, Row.of(pixels.length, 0), pixels, state -> {
            passAllDepths(state);
            state.grDepthMask(true);
        });
    }

    private static void passAllDepths(Glide state) {
        state.grDepthBufferFunction(Compare.GR_CMP_ALWAYS);
    }

    /** Returns whether the chroma key or the alpha test drops a pixel. Neither looks at the buffers. */
    boolean rejects(Lock lock, int pixel) {
        PerfStats counts = new PerfStats();
        glide.grSstResetPerfStats();
        storeInFront(lock, 0, Row.of(1, 0), new int[] {pixel});
        glide.grSstPerfStats(counts);
        return counts.chromaFail + counts.aFuncFail > 0;
    }

    private Row store(Lock lock, int y, Row before, int[] pixels, Consumer<Glide> change) {
        Row after = Row.of(pixels.length, 0);
        glide.grGlideGetState(programs);
        for (int x = 0; x < pixels.length; x += WIDTH) {
            int count = Math.min(WIDTH, pixels.length - x), bytes = Short.BYTES * count;
            byte[] colors = Pixels.toBytes(before.colors(), x, count), aux = Pixels.toBytes(before.aux(), x, count);
            glide.grGlideSetState(verbatim);
            glide.grLfbWriteRegion(lock.colorBuffer(), 0, y, GR_LFB_SRC_FMT_565, count, 1, bytes, colors);
            glide.grLfbWriteRegion(GR_BUFFER_AUXBUFFER, 0, y, GR_LFB_SRC_FMT_ZA16, count, 1, bytes, aux);
            glide.grGlideSetState(programs);
            glide.grLfbWriteColorSwizzle(false, false);
            change.accept(glide);
            lock.from(GR_ORIGIN_UPPER_LEFT).retake(glide);
            byte[] stored = new byte[lock.pixelBytes() * count];
            Pixels.pack(pixels, x, lock.pixelBytes(), stored);
            glide.lfbStore(0, y, stored);
            lock.release(glide);
            read(lock.colorBuffer(), y, colors, after.colors(), x);
            read(GR_BUFFER_AUXBUFFER, y, aux, after.aux(), x);
        }
        glide.grGlideSetState(programs);
        return after;
    }

    private void read(Buffer buffer, int y, byte[] bytes, short[] row, int x) {
        int count = bytes.length / Short.BYTES;
        glide.grLfbReadRegion(buffer, 0, y, count, 1, bytes.length, bytes);
        Pixels.halves(bytes).get(row, x, count);
    }

    @Override
    public void close() {
        device.close();
    }
}
