package jglide.bridge;

import static jglide.api.constants.LockType.GR_LFB_WRITE_ONLY;
import static jglide.bridge.Fixtures.HEIGHT;
import static jglide.bridge.Fixtures.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Random;
import java.util.function.Consumer;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.LfbInfo;
import jglide.api.Profile;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.DitherMode;
import jglide.api.constants.LfbSourceFormat;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.Origin;
import jglide.bridge.channel.Protocol;
import jglide.bridge.lfb.MappedLocks;
import org.junit.jupiter.api.AfterEach;

/** A board whose locks are mapped, and one that is told of each store, with the means to treat both alike. */
abstract class TwoBoards {
    static final int SEEDS = 8;

    final Device mapped = Device.open(DeviceOptions.defaults().withThreads(1));
    final Device direct = Device.open(DeviceOptions.defaults().withThreads(1));
    private final ByteBuffer mapping = ByteBuffer.allocate(Protocol.LFB_BYTES);
    final ByteBuffer readMapping = ByteBuffer.allocate(Protocol.LFB_BYTES);
    final MappedLocks locks = new MappedLocks(mapped.glide(), mapped.glide(), Profile.VOODOO1, readMapping, mapping);

    int auxBuffers = 1;

    @AfterEach
    void close() {
        locks.close();
        mapped.close();
        direct.close();
    }

    static void paint(Glide glide, byte[] pixels) {
        LfbSourceFormat format = LfbSourceFormat.GR_LFB_SRC_FMT_565_DEPTH;
        glide.grLfbWriteRegion(Buffer.GR_BUFFER_BACKBUFFER, 0, 0, format, WIDTH, HEIGHT, 4 * WIDTH, pixels);
    }

    /** Opens both boards on noise, in random modes that have come back from a saved state. */
    void start(Random random) {
        long seed = random.nextLong();
        onBoth(glide -> {
            Random modes = new Random(seed);
            Fixtures.openWindow(glide, new ColorFormat(modes.nextInt(4)), auxBuffers);
            glide.grDitherMode(DitherMode.GR_DITHER_DISABLE);
            byte[] noise = new byte[4 * WIDTH * HEIGHT];
            modes.nextBytes(noise);
            paint(glide, noise);
            glide.grDitherMode(new DitherMode(modes.nextInt(3)));
            glide.grLfbWriteColorFormat(new ColorFormat(modes.nextInt(4)));
            glide.grLfbWriteColorSwizzle(modes.nextBoolean(), modes.nextBoolean());
            glide.grColorMask(true, modes.nextBoolean());
            glide.grDepthMask(false);
            GlideState state = new GlideState();
            glide.grGlideGetState(state);
            glide.grDitherMode(new DitherMode(modes.nextInt(3)));
            glide.grGlideSetState(state);
        });
    }

    /** Stores every pixel on both boards: what the mapping held, as an editor leaves it. */
    void store(int mode, Origin origin, boolean piped, Consumer<byte[]> editor) {
        Buffer buffer = mode == 15 ? Buffer.GR_BUFFER_AUXBUFFER : Buffer.GR_BUFFER_BACKBUFFER;
        LfbInfo info = new LfbInfo();
        onBoth(glide -> assertThat(
                        glide.grLfbLock(GR_LFB_WRITE_ONLY, buffer, new LfbWriteMode(mode), origin, piped, info))
                .isTrue());
        storeRows(info, editor);
        onBoth(glide -> glide.grLfbUnlock(GR_LFB_WRITE_ONLY, buffer));
    }

    void storeRows(LfbInfo info, Consumer<byte[]> editor) {
        byte[] row = new byte[WIDTH * info.strideInBytes / 1024];
        for (int y = 0; y < HEIGHT; y++) {
            mapping.get(y * info.strideInBytes, row);
            editor.accept(row);
            mapping.put(y * info.strideInBytes, row);
            direct.glide().lfbStore(0, y, row);
        }
        locks.collectStores();
    }

    void onBoth(Consumer<Glide> calls) {
        calls.accept(locks);
        calls.accept(direct.glide());
    }

    static byte[] contents(Device device) {
        byte[] color = new byte[2 * WIDTH * HEIGHT], aux = color.clone();
        device.glide().grLfbReadRegion(Buffer.GR_BUFFER_BACKBUFFER, 0, 0, WIDTH, HEIGHT, 2 * WIDTH, color);
        device.glide().grLfbReadRegion(Buffer.GR_BUFFER_AUXBUFFER, 0, 0, WIDTH, HEIGHT, 2 * WIDTH, aux);
        return ByteBuffer.allocate(2 * color.length).put(color).put(aux).array();
    }
}
