package jglide.traces.expect;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.ShortBuffer;
import java.util.Map;
import java.util.zip.CRC32;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.traces.Call;
import org.jspecify.annotations.Nullable;

/**
 * Computes the checksums by which traces identify frames: those of the card's own picture, at any scale. It keeps its
 * memory from one frame to the next.
 */
public final class FrameChecksums {
    private static final int CHUNK_PIXELS = 8192;

    private final ByteBuffer chunk =
            ByteBuffer.allocate(Short.BYTES * CHUNK_PIXELS).order(ByteOrder.LITTLE_ENDIAN);
    private final ShortBuffer chunkPixels = chunk.asShortBuffer();
    private final CRC32 crc = new CRC32();
    private short[] pixels = {};

    /** Creates a calculator for one thread. */
    public FrameChecksums() {}

    /** Returns the CRC-32 of the front buffer. */
    public int color(Display display) {
        display.unscaled().readColor(pixelsFor(display.unscaled()));
        return checksum();
    }

    /** Returns the CRC-32 of the depth or alpha buffer. */
    public int aux(Display display) {
        display.unscaled().readAux(pixelsFor(display.unscaled()));
        return checksum();
    }

    /** Returns both checksums, as what a swap should give under a profile, or under all if that is null. */
    public Expectation expectation(Display display, @Nullable Profile profile) {
        return new Expectation(
                Call.grBufferSwap, profile, Map.of(Measure.COLOR, color(display), Measure.AUX, aux(display)));
    }

    private short[] pixelsFor(Display display) {
        int count = display.width() * display.height();
        if (pixels.length != count) {
            pixels = new short[count];
        }
        return pixels;
    }

    private int checksum() {
        crc.reset();
        for (int at = 0; at < pixels.length; at += CHUNK_PIXELS) {
            int count = Math.min(CHUNK_PIXELS, pixels.length - at);
            chunkPixels.put(0, pixels, at, count);
            crc.update(chunk.array(), 0, Short.BYTES * count);
        }
        return (int) crc.getValue();
    }
}
