package jglide.bridge;

import static jglide.api.constants.Buffer.GR_BUFFER_AUXBUFFER;
import static jglide.api.constants.Buffer.GR_BUFFER_BACKBUFFER;
import static jglide.api.constants.Buffer.GR_BUFFER_FRONTBUFFER;
import static jglide.api.constants.LfbWriteMode.GR_LFBWRITEMODE_565;
import static jglide.api.constants.LockType.GR_LFB_READ_ONLY;
import static jglide.api.constants.LockType.GR_LFB_WRITE_ONLY;
import static jglide.api.constants.Origin.GR_ORIGIN_UPPER_LEFT;
import static jglide.bridge.Fixtures.HEIGHT;
import static jglide.bridge.Fixtures.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Random;
import java.util.function.Consumer;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.LfbInfo;
import jglide.api.Profile;
import jglide.api.Vertex;
import jglide.api.constants.Blend;
import jglide.api.constants.Buffer;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.DitherMode;
import jglide.api.constants.LfbSourceFormat;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.LockType;
import jglide.api.constants.Origin;
import jglide.bridge.channel.Protocol;
import jglide.bridge.lfb.MappedLocks;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stores through a pointer must do what the same stores do to a board that is told of each. */
@ParameterizedClass
@EnumSource(Profile.class)
class MappedLocksTest {
    private static final int SEEDS = 8;
    private static final int[] MODES = {0, 1, 2, 4, 5, 12, 13, 14, 15};

    /** The bytes of the value that a pointer cannot show. */
    private static final byte UNUSED_LOW = (byte) 0xB9, UNUSED_HIGH = (byte) 0xE8;

    private final Device mapped, direct;
    private final ByteBuffer[] apertures = {
        ByteBuffer.allocate(Protocol.APERTURE_BYTES), ByteBuffer.allocate(Protocol.APERTURE_BYTES)
    };
    private final MappedLocks locks;
    private Random random = new Random(0);
    private long seed;

    private record Pointer(
            LockType type, Buffer buffer, LfbWriteMode mode, Origin origin, boolean piped, ByteBuffer memory) {
        int start(int y) {
            return 1024 * y * mode.pixelBytes();
        }

        byte[] row(int y) {
            byte[] row = new byte[WIDTH * mode.pixelBytes()];
            memory.get(start(y), row);
            return row;
        }
    }

    MappedLocksTest(Profile profile) {
        DeviceOptions options = DeviceOptions.defaults().withThreads(1).withProfile(profile);
        mapped = Device.open(options);
        direct = Device.open(options);
        locks = new MappedLocks(mapped.glide(), mapped.glide(), apertures[0], apertures[1]);
    }

    @AfterEach
    void close() {
        mapped.close();
        direct.close();
    }

    /** The worst case, since none of these stores can be seen. */
    @ParameterizedTest
    @ValueSource(ints = {0, 1, 12, 13, 15})
    void whatAWriteLockShowsIsHarmlessOrUnused(int mode) {
        for (seed = 0; seed < 2 * SEEDS; seed++) {
            start(31 * seed + mode);
            Pointer pointer = lockForWriting(mode, false);
            int harmless = 0, size = pointer.mode.pixelBytes();
            for (int y = 0; y < HEIGHT; y++) {
                byte[] row = pointer.row(y);
                for (int at = 0; at < row.length; at += size) {
                    if (!isUnused(row, at) && !isUnused(row, at + size - 2)) {
                        direct.glide().lfbStore(at / size, y, Arrays.copyOfRange(row, at, at + size));
                        harmless++;
                    }
                }
            }
            unlock(pointer);
            assertBoardsAgree();
            assertThat(harmless).isGreaterThan(WIDTH * HEIGHT / 4);
        }
    }

    @Test
    void withoutDitheringNoColourIsLost() {
        start(1);
        call(glide -> glide.grDitherMode(DitherMode.GR_DITHER_DISABLE));
        Pointer pointer = lockForWriting(0, false);
        store(pointer, 7, new byte[] {UNUSED_LOW, UNUSED_HIGH, UNUSED_LOW, UNUSED_HIGH});
        unlock(pointer);
        assertBoardsAgree();
    }

    /** Glide forbids calls under a lock, but games make them. */
    @Test
    void storesKeepTheirOrderWithCalls() {
        for (seed = 0; seed < 4 * SEEDS; seed++) {
            start(seed);
            for (int round = 0; round < 4; round++) {
                Pointer pointer = lockForWriting(MODES[random.nextInt(MODES.length)], random.nextInt(3) == 0);
                for (int step = random.nextInt(6); step >= 0; step--) {
                    storeSomeRows(pointer);
                    makeSomeCall();
                }
                unlock(pointer);
                makeSomeCall();
            }
            assertBoardsAgree();
        }
    }

    @Test
    void aReadLockShowsTheTruePixelsWhateverCameBefore() {
        for (seed = 0; seed < 2 * SEEDS; seed++) {
            start(seed);
            for (int round = 0; round < 8; round++) {
                Buffer buffer = new Buffer(random.nextInt(4) > 0 ? 1 : random.nextInt(3));
                Pointer reading = lock(GR_LFB_READ_ONLY, buffer, 0, new Origin(random.nextInt(4) / 3), false);
                for (int step = random.nextInt(3); step > 0; step--) {
                    assertShowsTruePixels(reading);
                    makeSomeCall();
                }
                assertShowsTruePixels(reading);
                unlock(reading);
                if (random.nextBoolean()) {
                    makeSomeCall();
                } else if (random.nextBoolean()) {
                    Pointer writing = lockForWriting(MODES[random.nextInt(MODES.length)], false);
                    storeSomeRows(writing);
                    unlock(writing);
                }
            }
        }
    }

    /** A game that locks once, and stores the same status bar over each new frame. */
    @Test
    void aPointerOutlivesItsLock() {
        for (seed = 0; seed < SEEDS; seed++) {
            start(seed);
            Pointer pointer = lockForWriting(MODES[(int) seed], false);
            unlock(pointer);
            for (int frame = 0; frame < 4; frame++) {
                call(glide -> glide.grBufferClear(0x4080C0, 0, 0));
                if (frame == 2) {
                    unlock(lock(GR_LFB_READ_ONLY, GR_BUFFER_FRONTBUFFER, 0, GR_ORIGIN_UPPER_LEFT, false));
                }
                direct.glide()
                        .grLfbLock(pointer.type, pointer.buffer, pointer.mode, pointer.origin, false, new LfbInfo());
                store(pointer, 3, new byte[64]);
                direct.glide().grLfbUnlock(pointer.type, pointer.buffer);
                locks.collectStores();
                locks.endCall();
                call(glide -> glide.grBufferSwap(0));
                assertThat(locks.needsWaiting()).isFalse();
                assertBoardsAgree();
            }
        }
    }

    @Test
    void locksShareAnAddressUnlessTheyHoldTwoBuffersAtOnce() {
        start(1);
        Pointer writing = lock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER, 0, GR_ORIGIN_UPPER_LEFT, false);
        Pointer reading = lock(GR_LFB_READ_ONLY, GR_BUFFER_BACKBUFFER, 0, GR_ORIGIN_UPPER_LEFT, false);
        assertThat(reading.memory).isSameAs(writing.memory);
        unlock(reading);
        reading = lock(GR_LFB_READ_ONLY, GR_BUFFER_FRONTBUFFER, 0, GR_ORIGIN_UPPER_LEFT, false);
        assertShowsTruePixels(reading);
        store(writing, 0, reading.row(0));
        unlock(reading);
        unlock(writing);
        assertBoardsAgree();
    }

    @Test
    void aProgramSoonStopsWaitingAfterItsLastLock() {
        start(1);
        call(glide -> glide.grDitherMode(DitherMode.GR_DITHER_DISABLE));
        unlock(lockForWriting(0, false));
        assertThat(locks.needsWaiting()).isTrue();
        for (int i = 0; i < 20; i++) {
            call(glide -> glide.grConstantColorValue(0));
        }
        assertThat(locks.needsWaiting()).isFalse();
    }

    /** Opens both boards on noise, in random modes that have come back from a saved state. */
    private void start(long from) {
        random = new Random(from);
        ColorFormat format = new ColorFormat(random.nextInt(4));
        call(glide -> Fixtures.openWindow(glide, format, 1));
        call(glide -> glide.grDitherMode(DitherMode.GR_DITHER_DISABLE));
        byte[] noise = new byte[4 * WIDTH * HEIGHT];
        random.nextBytes(noise);
        call(glide -> glide.grLfbWriteRegion(
                GR_BUFFER_BACKBUFFER, 0, 0, LfbSourceFormat.GR_LFB_SRC_FMT_565_DEPTH, WIDTH, HEIGHT, 4 * WIDTH, noise));
        int choices = random.nextInt();
        call(glide -> {
            glide.grDitherMode(new DitherMode((choices >>> 8) % 3));
            glide.grLfbWriteColorFormat(new ColorFormat(choices & 3));
            glide.grLfbWriteColorSwizzle((choices & 4) != 0, (choices & 8) != 0);
            glide.grColorMask(true, (choices & 16) != 0);
            glide.grAlphaBlendFunction(
                    Blend.GR_BLEND_ONE, Blend.GR_BLEND_SRC_COLOR, Blend.GR_BLEND_ONE, Blend.GR_BLEND_ZERO);
            GlideState state = new GlideState();
            glide.grGlideGetState(state);
            glide.grDitherMode(new DitherMode((choices >>> 16) % 3));
            glide.grLfbWriteColorFormat(new ColorFormat(choices >> 5 & 3));
            glide.grGlideSetState(state);
        });
    }

    private void makeSomeCall() {
        int choice = random.nextInt(3), y = random.nextInt(HEIGHT);
        switch (random.nextInt(9)) {
            case 0 -> call(glide -> glide.grDitherMode(new DitherMode(choice)));
            case 1 -> call(glide -> glide.grLfbWriteColorFormat(new ColorFormat(choice)));
            case 2 -> call(glide -> glide.grLfbWriteColorSwizzle(choice > 0, choice < 2));
            case 3 -> call(glide -> glide.grBufferClear(0x405060 * choice, 0, 50_000));
            case 4 -> call(glide -> glide.grBufferSwap(0));
            case 5 -> call(glide -> glide.grSstOrigin(new Origin(choice & 1)));
            case 6 ->
                call(glide -> glide.grLfbWriteRegion(
                        GR_BUFFER_BACKBUFFER, 0, y, LfbSourceFormat.GR_LFB_SRC_FMT_565, 4, 1, 8, new byte[8]));
            default -> {
                Vertex[] corners = {new Vertex(), new Vertex(), new Vertex()};
                for (Vertex corner : corners) {
                    corner.x = (choice == 0 ? 3 << 18 : 0) + random.nextFloat(WIDTH);
                    corner.y = (choice == 0 ? 3 << 18 : 0) + y + random.nextFloat(-30, 30);
                    corner.g = random.nextInt(256);
                    locks.expectCorner(corner);
                }
                call(glide -> glide.grDrawTriangle(corners[0], corners[1], corners[2]));
            }
        }
    }

    /** Black and white are what a picture often holds already. */
    private void storeSomeRows(Pointer pointer) {
        byte[] row = pointer.row(0);
        for (int y = random.nextInt(3); y < HEIGHT; y += 3) {
            random.nextBytes(row);
            if (random.nextBoolean()) {
                Arrays.fill(row, (byte) -random.nextInt(2));
            }
            for (int at = 0; at < row.length; at += 2) {
                row[at] ^= (byte) (isUnused(row, at) ? 1 : 0);
            }
            store(pointer, y, row);
        }
    }

    private static boolean isUnused(byte[] row, int at) {
        return row[at] == UNUSED_LOW && row[at + 1] == UNUSED_HIGH;
    }

    private void store(Pointer pointer, int y, byte[] pixels) {
        pointer.memory.put(pointer.start(y), pixels);
        direct.glide().lfbStore(0, y, pixels);
    }

    private Pointer lockForWriting(int mode, boolean piped) {
        Buffer buffer = mode == 15 ? GR_BUFFER_AUXBUFFER : GR_BUFFER_BACKBUFFER;
        return lock(GR_LFB_WRITE_ONLY, buffer, mode, new Origin(random.nextInt(2)), piped);
    }

    private Pointer lock(LockType type, Buffer buffer, int mode, Origin origin, boolean piped) {
        LfbWriteMode format = type.writes() ? new LfbWriteMode(mode) : GR_LFBWRITEMODE_565;
        call(glide -> assertThat(glide.grLfbLock(type, buffer, format, origin, piped, new LfbInfo()))
                .isTrue());
        return new Pointer(type, buffer, format, origin, piped, apertures[locks.latestAperture()]);
    }

    private void unlock(Pointer pointer) {
        call(glide -> glide.grLfbUnlock(pointer.type, pointer.buffer));
    }

    private void call(Consumer<Glide> call) {
        call.accept(direct.glide());
        call.accept(locks);
        locks.endCall();
    }

    private void assertShowsTruePixels(Pointer pointer) {
        byte[] row = new byte[2 * WIDTH];
        for (int y = 0; y < HEIGHT; y++) {
            direct.glide().lfbLoad(0, y, row);
            assertThat(Arrays.mismatch(pointer.row(y), row))
                    .as("seed %d, row %d", seed, y)
                    .isEqualTo(-1);
        }
    }

    private void assertBoardsAgree() {
        for (int buffer = 0; buffer < 3; buffer++) {
            assertThat(Arrays.mismatch(contents(mapped, buffer), contents(direct, buffer)))
                    .as("seed %d, buffer %d", seed, buffer)
                    .isEqualTo(-1);
        }
    }

    private static byte[] contents(Device device, int buffer) {
        byte[] pixels = new byte[2 * WIDTH * HEIGHT];
        device.glide().grLfbReadRegion(new Buffer(buffer), 0, 0, WIDTH, HEIGHT, 2 * WIDTH, pixels);
        return pixels;
    }
}
