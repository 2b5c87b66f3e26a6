package jglide.bridge.lfb;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import jglide.api.Glide;
import jglide.api.LfbInfo;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Origin;
import jglide.api.constants.Refresh;
import jglide.api.constants.Resolution;
import jglide.traces.Call;
import org.jspecify.annotations.Nullable;

/** Gives the read lock and the write lock memory to point at, and keeps it in step with the frame buffer. */
public final class MappedLocks extends ModeTracker {
    static final int ROW_PIXELS = 1024;

    private final ByteBuffer readMapping;
    private final WriteMapping writeMapping;
    private final Filler filler = new Filler();
    private @Nullable Lock reading, writing;
    private int width, height;
    private byte[] color = {}, aux = {};

    /** Whether the write mapping was filled for the frame buffer as it is, and whether it has been stored to since. */
    private boolean mirroring, storedTo;

    /**
     * Decorates a target.
     *
     * @param device the device behind the target, for the reads that the program has not asked for
     */
    public MappedLocks(Glide target, Glide device, ByteBuffer readMapping, ByteBuffer writeMapping) {
        super(target, device);
        this.readMapping = readMapping;
        this.writeMapping = new WriteMapping(writeMapping);
    }

    /** Returns whether either lock is open. */
    public boolean isOpen() {
        return reading != null || writing != null;
    }

    /** Passes on the stores since the last look, and returns whether there were any. It must precede every call. */
    public boolean collectStores() {
        boolean any = writing != null && writeMapping.collect(this);
        storedTo |= any;
        return any;
    }

    /** Brings the mappings up to date after a call that was made with a lock open. The program must be waiting. */
    public void followCall(Call call) {
        boolean newPicture = call == Call.grBufferSwap || call == Call.grBufferClear || call == Call.grLfbWriteRegion;
        if (reading != null && newPicture) {
            fillForReading(reading);
        }
        // Mirroring the buffer anew after every triangle would be far too slow.
        if (writing != null && (newPicture || mirroring || storedTo || !call.draws())) {
            fillForWriting(writing, newPicture || (mirroring && !call.draws()));
        }
    }

    @Override
    public boolean grSstWinOpen(
            int window,
            Resolution resolution,
            Refresh refresh,
            ColorFormat colorFormat,
            Origin origin,
            int colorBuffers,
            int auxBuffers) {
        if (!super.grSstWinOpen(window, resolution, refresh, colorFormat, origin, colorBuffers, auxBuffers)) {
            return false;
        }
        forgetLocks();
        modes = new StoreModes();
        modes.callLanes = colorFormat.value();
        width = Math.clamp(device.grSstScreenWidth(), 0, ROW_PIXELS);
        height = Math.clamp(device.grSstScreenHeight(), 0, ROW_PIXELS);
        color = new byte[Short.BYTES * width * height];
        aux = new byte[color.length];
        return true;
    }

    @Override
    public void grSstWinClose() {
        forgetLocks();
        super.grSstWinClose();
    }

    @Override
    public void grGlideShutdown() {
        forgetLocks();
        super.grGlideShutdown();
    }

    @Override
    public boolean grLfbLock(
            LockType type, Buffer buffer, LfbWriteMode writeMode, Origin origin, boolean pixelPipeline, LfbInfo info) {
        if (!super.grLfbLock(type, buffer, writeMode, origin, pixelPipeline, info)) {
            info.strideInBytes = 0;
            return false;
        }
        Lock lock = new Lock(type, buffer, info.writeMode, origin, pixelPipeline);
        if (Pixels.isWrite(type)) {
            writing = lock;
            writeMapping.resize(width, height, Pixels.bytes(lock.mode().value()));
            fillForWriting(lock, true);
            info.strideInBytes = writeMapping.stride();
        } else {
            reading = lock;
            fillForReading(lock);
            info.strideInBytes = Short.BYTES * ROW_PIXELS;
        }
        return true;
    }

    @Override
    public boolean grLfbUnlock(LockType type, Buffer buffer) {
        boolean wasOpen = super.grLfbUnlock(type, buffer);
        if (wasOpen && Pixels.isWrite(type)) {
            writing = null;
        } else if (wasOpen) {
            reading = null;
        }
        return wasOpen;
    }

    private void forgetLocks() {
        reading = null;
        writing = null;
    }

    private void fillForReading(Lock lock) {
        read(lock.buffer(), color);
        int rowBytes = Short.BYTES * width;
        for (int y = 0; y < height; y++) {
            readMapping.put(y * Short.BYTES * ROW_PIXELS, color, lock.screenRow(y, height) * rowBytes, rowBytes);
        }
    }

    private void fillForWriting(Lock lock, boolean mirror) {
        filler.prepare(lock, modes, mirror);
        boolean readsColor = filler.readsColor(), readsAux = filler.readsAux();
        if (readsColor) {
            read(lock.buffer(), color);
        }
        if (readsAux) {
            read(Buffer.GR_BUFFER_AUXBUFFER, aux);
        }
        short[] colorRow = new short[width], auxRow = new short[width];
        int[] pixels = new int[width];
        for (int y = 0; y < height; y++) {
            int first = lock.screenRow(y, height) * width;
            copy(color, first, colorRow);
            copy(aux, first, auxRow);
            filler.fill(y, colorRow, auxRow, pixels);
            writeMapping.fill(y, pixels, modes);
        }
        mirroring = readsColor || readsAux;
        storedTo = false;
    }

    private static void copy(byte[] buffer, int firstPixel, short[] row) {
        ByteBuffer.wrap(buffer).order(ByteOrder.LITTLE_ENDIAN).asShortBuffer().get(firstPixel, row);
    }

    /** Reading a region takes a lock of its own and resets the origin, so the program's locks step aside for it. */
    private void read(Buffer buffer, byte[] pixels) {
        List<Lock> open = Stream.of(reading, writing).filter(Objects::nonNull).toList();
        open.forEach(lock -> lock.release(device));
        device.grLfbReadRegion(buffer, 0, 0, width, height, Short.BYTES * width, pixels);
        open.forEach(lock -> lock.retake(device));
    }
}
