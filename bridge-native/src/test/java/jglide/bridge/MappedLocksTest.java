package jglide.bridge;

import static jglide.api.constants.LockType.GR_LFB_WRITE_ONLY;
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
import jglide.api.constants.Blend;
import jglide.api.constants.Buffer;
import jglide.api.constants.ChromakeyMode;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.Compare;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.DitherMode;
import jglide.api.constants.LfbSourceFormat;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.Origin;
import jglide.bridge.channel.Protocol;
import jglide.bridge.lfb.MappedLocks;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stores through a mapping must do what the same stores do to a board that is told of each. */
class MappedLocksTest {
    private static final int SEEDS = 8;

    private final Device mapped = Device.open(DeviceOptions.defaults().withThreads(1));
    private final Device direct = Device.open(DeviceOptions.defaults().withThreads(1));
    private final ByteBuffer mapping = ByteBuffer.allocate(Protocol.LFB_BYTES);
    private final MappedLocks locks =
            new MappedLocks(mapped.glide(), mapped.glide(), ByteBuffer.allocate(Protocol.LFB_BYTES), mapping);

    @AfterEach
    void close() {
        mapped.close();
        direct.close();
    }

    /** The worst case: a picture is stored over itself, so no store can be seen, and none may have an effect. */
    @ParameterizedTest
    @CsvSource({
        "0, false",
        "1, false",
        "2, false",
        "4, false",
        "5, false",
        "12, false",
        "13, false",
        "14, false",
        "15, false",
        "0, true",
        "2, true",
        "5, true"
    })
    void storingTheFillOverAStoredPictureChangesNothing(int mode, boolean piped) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(31L * seed + mode);
            start(random);
            Origin origin = new Origin(random.nextInt(2));
            store(mode, origin, piped, random::nextBytes);
            byte[] before = contents(direct);
            store(mode, origin, piped, _ -> {});
            assertThat(Arrays.mismatch(contents(direct), before))
                    .as("seed %d", seed)
                    .isEqualTo(-1);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 4, 5, 12, 13, 14, 15})
    void zerosAndOnesArriveOverAnything(int mode) {
        for (int seed = 0; seed < SEEDS; seed++) {
            Random random = new Random(31L * seed + mode);
            start(random);
            boolean piped = seed % 2 == 1;
            if (seed % 4 == 3) {
                onBoth(glide -> glide.grAlphaBlendFunction(
                        Blend.GR_BLEND_SRC_ALPHA, Blend.GR_BLEND_ONE, Blend.GR_BLEND_ONE, Blend.GR_BLEND_ZERO));
            }
            for (int value : new int[] {0, 0, -1, -1, 0}) {
                store(mode, new Origin(random.nextInt(2)), piped, row -> Arrays.fill(row, (byte) value));
                assertThat(Arrays.mismatch(contents(mapped), contents(direct)))
                        .as("seed %d", seed)
                        .isEqualTo(-1);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"0, true", "1, true", "12, true", "2, false", "14, false"})
    void underBlendingTheFillIsWhatThePipelineRejects(int mode, boolean byChromaKey) {
        for (int seed = 0; seed < SEEDS; seed++) {
            start(new Random(31L * seed + mode));
            Compare test = seed % 2 == 0 ? Compare.GR_CMP_GREATER : Compare.GR_CMP_LESS;
            onBoth(glide -> {
                glide.grAlphaBlendFunction(
                        Blend.GR_BLEND_ONE, Blend.GR_BLEND_ONE, Blend.GR_BLEND_ONE, Blend.GR_BLEND_ZERO);
                glide.grChromakeyMode(new ChromakeyMode(byChromaKey ? 1 : 0));
                glide.grChromakeyValue(0xFF00FFFF);
                glide.grAlphaTestFunction(byChromaKey ? Compare.GR_CMP_ALWAYS : test);
                glide.grAlphaTestReferenceValue(100);
            });
            assertThePipelineIgnoresTheFill(mode, seed);
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 4, 4", "4, 1, 4", "1, 4, 6", "0, 2, 0", "5, 0, 2", "5, 1, 5", "2, 1, 5"})
    void withoutDitheringTheFillIsWhatBlendingHides(int mode, int source, int destination) {
        for (int seed = 0; seed < SEEDS; seed++) {
            start(new Random(31L * seed + mode));
            onBoth(glide -> {
                glide.grDitherMode(DitherMode.GR_DITHER_DISABLE);
                glide.grAlphaBlendFunction(
                        new Blend(source), new Blend(destination), Blend.GR_BLEND_ONE, Blend.GR_BLEND_ZERO);
            });
            assertThePipelineIgnoresTheFill(mode, seed);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {12, 13, 14, 15})
    void underADepthTestTheFillIsADepthThatFails(int mode) {
        for (int seed = 0; seed < SEEDS; seed++) {
            start(new Random(31L * seed + mode));
            Compare test = seed % 3 == 0 ? Compare.GR_CMP_GREATER : Compare.GR_CMP_LESS;
            DepthBufferMode buffering =
                    seed % 3 == 2 ? DepthBufferMode.GR_DEPTHBUFFER_WBUFFER : DepthBufferMode.GR_DEPTHBUFFER_ZBUFFER;
            onBoth(glide -> {
                glide.grDepthBufferMode(buffering);
                glide.grDepthBufferFunction(test);
                glide.grDepthMask(true);
            });
            assertThePipelineIgnoresTheFill(mode, seed);
        }
    }

    private void assertThePipelineIgnoresTheFill(int mode, int seed) {
        byte[] before = contents(direct);
        store(mode, Origin.GR_ORIGIN_UPPER_LEFT, true, _ -> {});
        assertThat(Arrays.mismatch(contents(direct), before))
                .as("seed %d", seed)
                .isEqualTo(-1);
    }

    /** Opens both boards on noise, in random modes that have come back from a saved state. */
    private void start(Random random) {
        long seed = random.nextLong();
        onBoth(glide -> {
            Random modes = new Random(seed);
            Fixtures.openWindow(glide, new ColorFormat(modes.nextInt(4)));
            glide.grDitherMode(DitherMode.GR_DITHER_DISABLE);
            byte[] noise = new byte[4 * WIDTH * HEIGHT];
            modes.nextBytes(noise);
            glide.grLfbWriteRegion(
                    Buffer.GR_BUFFER_BACKBUFFER,
                    0,
                    0,
                    LfbSourceFormat.GR_LFB_SRC_FMT_565_DEPTH,
                    WIDTH,
                    HEIGHT,
                    4 * WIDTH,
                    noise);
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
    private void store(int mode, Origin origin, boolean piped, Consumer<byte[]> editor) {
        Buffer buffer = mode == 15 ? Buffer.GR_BUFFER_AUXBUFFER : Buffer.GR_BUFFER_BACKBUFFER;
        LfbInfo info = new LfbInfo();
        onBoth(glide -> assertThat(
                        glide.grLfbLock(GR_LFB_WRITE_ONLY, buffer, new LfbWriteMode(mode), origin, piped, info))
                .isTrue());
        byte[] row = new byte[WIDTH * info.strideInBytes / 1024];
        for (int y = 0; y < HEIGHT; y++) {
            mapping.get(y * info.strideInBytes, row);
            editor.accept(row);
            mapping.put(y * info.strideInBytes, row);
            direct.glide().lfbStore(0, y, row);
        }
        locks.collectStores();
        onBoth(glide -> glide.grLfbUnlock(GR_LFB_WRITE_ONLY, buffer));
    }

    private void onBoth(Consumer<Glide> calls) {
        calls.accept(locks);
        calls.accept(direct.glide());
    }

    private static byte[] contents(Device device) {
        byte[] color = new byte[2 * WIDTH * HEIGHT], aux = color.clone();
        device.glide().grLfbReadRegion(Buffer.GR_BUFFER_BACKBUFFER, 0, 0, WIDTH, HEIGHT, 2 * WIDTH, color);
        device.glide().grLfbReadRegion(Buffer.GR_BUFFER_AUXBUFFER, 0, 0, WIDTH, HEIGHT, 2 * WIDTH, aux);
        return ByteBuffer.allocate(2 * color.length).put(color).put(aux).array();
    }
}
