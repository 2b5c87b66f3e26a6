package jglide.bridge;

import static jglide.api.constants.LockType.GR_LFB_WRITE_ONLY;
import static jglide.bridge.Fixtures.HEIGHT;
import static jglide.bridge.Fixtures.WIDTH;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.LfbInfo;
import jglide.api.constants.AlphaSource;
import jglide.api.constants.Blend;
import jglide.api.constants.Buffer;
import jglide.api.constants.ChromakeyMode;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.ColorFormat;
import jglide.api.constants.Compare;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.DitherMode;
import jglide.api.constants.FogMode;
import jglide.api.constants.LfbSourceFormat;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.Origin;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Stores through a mapping must do what the same stores do to a board that is told of each. */
class MappedLocksTest extends TwoBoards {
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

    @Test
    void withoutAnAuxiliaryBufferAlphaDoesNotMatter() {
        auxBuffers = 0;
        storingTheFillOverAStoredPictureChangesNothing(5, false);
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

    /** Where storing the fill changes a pixel, so must every other value of a 16-bit mode. */
    @ParameterizedTest
    @CsvSource({"0, false", "1, false", "2, false", "0, true", "2, true"})
    void inAnyStateTheFillIsHarmlessWhereverSomeValueIs(int mode, boolean withAlphaBuffer) {
        int harmless = 0, hopeless = 0;
        for (int seed = 0; seed < 3 * SEEDS; seed++) {
            Random random = new Random(31L * seed + mode);
            start(random);
            long state = random.nextLong();
            onBoth(glide -> setRandomState(glide, new Random(state)));
            if (withAlphaBuffer) {
                onBoth(glide -> blendWithAlphaBuffer(glide, new Random(state)));
            }
            byte[] before = contents(direct);
            store(mode, Origin.GR_ORIGIN_UPPER_LEFT, true, _ -> {});
            byte[] after = contents(direct);
            int first = Arrays.mismatch(before, after);
            if (first < 0) {
                harmless++;
            } else {
                int x = first / 2 % WIDTH, y = first / 2 / WIDTH % HEIGHT, pixel = pixel(before, x, y);
                assertThat(someValueLeaves(mode, x, y, pixel))
                        .as("seed %d", seed)
                        .isFalse();
                hopeless++;
            }
        }
        assertThat(List.of(harmless, hopeless)).doesNotContain(0);
    }

    @ParameterizedTest
    @CsvSource({"12, 1, 3", "12, 1, 2", "12, 1, 7", "12, 2, 7", "14, 2, 5", "13, 2, 6", "15, 1, 7", "15, 2, 7"})
    void whereDepthsAreWrittenTheFillFailsTheTestOrRepeatsThem(int mode, int buffering, int test) {
        for (int seed = 0; seed < 2; seed++) {
            Random random = new Random(31L * seed + mode);
            start(random);
            onBoth(glide -> {
                glide.grColorMask(mode != 15, false);
                glide.grDepthBufferMode(new DepthBufferMode(buffering));
                glide.grDepthBufferFunction(Compare.GR_CMP_ALWAYS);
                glide.grDepthMask(true);
            });
            store(mode, Origin.GR_ORIGIN_UPPER_LEFT, true, random::nextBytes);
            onBoth(glide -> glide.grDepthBufferFunction(new Compare(test)));
            assertThePipelineIgnoresTheFill(mode, seed);
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 5, 7", "1, 0, 7", "4, 4, 5"})
    void overAnyPictureSomeAlphaIsHarmless(int source, int destination, int test) {
        for (int seed = 0; seed < 3; seed++) {
            start(new Random(seed));
            onBoth(glide -> {
                glide.grColorMask(true, false);
                glide.guAlphaSource(AlphaSource.GR_ALPHASOURCE_ITERATED_ALPHA);
                glide.grAlphaBlendFunction(
                        new Blend(source), new Blend(destination), Blend.GR_BLEND_ONE, Blend.GR_BLEND_ZERO);
                glide.grAlphaTestFunction(new Compare(test));
                glide.grAlphaTestReferenceValue(77);
            });
            assertThePipelineIgnoresTheFill(5, seed);
        }
    }

    private static void setRandomState(Glide glide, Random random) {
        glide.grLfbWriteColorSwizzle(false, false);
        glide.grColorMask(true, false);
        glide.grDepthBufferMode(new DepthBufferMode(random.nextInt(3)));
        glide.grDepthMask(random.nextInt(4) == 0);
        glide.grConstantColorValue(random.nextInt());
        glide.grLfbConstantAlpha(random.nextInt(256));
        glide.grLfbConstantDepth(random.nextInt(1 << 16));
        glide.guAlphaSource(new AlphaSource(random.nextInt(2)));
        glide.guColorCombineFunction(new ColorCombineFunction(random.nextInt(1, 12)));
        glide.grAlphaBlendFunction(
                new Blend(random.nextInt(1, 7)), new Blend(random.nextInt(7)), Blend.GR_BLEND_ONE, Blend.GR_BLEND_ZERO);
        byte[] fog = new byte[64];
        Arrays.fill(fog, (byte) random.nextInt(128));
        glide.grFogTable(fog);
        glide.grFogColorValue(random.nextInt());
        glide.grFogMode(new FogMode(random.nextInt(3)));
    }

    /** Gives the buffer a few alphas, and has it weigh the stored colour or its own. */
    private static void blendWithAlphaBuffer(Glide glide, Random random) {
        byte[] alphas = new byte[2 * WIDTH * HEIGHT];
        for (int at = 0; at < alphas.length; at += 2) {
            alphas[at] = (byte) (255 - 51 * random.nextInt(4));
        }
        glide.grLfbWriteRegion(
                Buffer.GR_BUFFER_AUXBUFFER,
                0,
                0,
                LfbSourceFormat.GR_LFB_SRC_FMT_ZA16,
                WIDTH,
                HEIGHT,
                2 * WIDTH,
                alphas);
        glide.grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_DISABLE);
        glide.grColorMask(true, true);
        glide.grDepthMask(false);
        boolean weighsSource = random.nextBoolean();
        glide.grAlphaBlendFunction(
                weighsSource ? Blend.GR_BLEND_DST_ALPHA : Blend.GR_BLEND_ONE,
                weighsSource ? new Blend(random.nextInt(8)) : Blend.GR_BLEND_DST_ALPHA,
                Blend.GR_BLEND_ONE,
                Blend.GR_BLEND_ZERO);
    }

    /** Stores each value over a copy of the pixel, at the same place of the dither matrix. */
    private boolean someValueLeaves(int mode, int x, int y, int pixel) {
        Glide glide = direct.glide();
        int columns = WIDTH / 4, places = columns * (HEIGHT / 4);
        ByteBuffer picture = ByteBuffer.allocate(4 * WIDTH * HEIGHT).order(ByteOrder.LITTLE_ENDIAN);
        while (picture.hasRemaining()) {
            picture.putInt(pixel);
        }
        for (int first = 0; first < 1 << 16; first += places) {
            GlideState state = new GlideState();
            glide.grGlideGetState(state);
            glide.grDitherMode(DitherMode.GR_DITHER_DISABLE);
            glide.grLfbWriteColorFormat(ColorFormat.GR_COLORFORMAT_ARGB);
            glide.grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_DISABLE);
            glide.grColorMask(true, false);
            paint(glide, picture.array());
            glide.grGlideSetState(state);
            Buffer back = Buffer.GR_BUFFER_BACKBUFFER;
            glide.grLfbLock(
                    GR_LFB_WRITE_ONLY, back, new LfbWriteMode(mode), Origin.GR_ORIGIN_UPPER_LEFT, true, new LfbInfo());
            for (int i = 0; i < places; i++) {
                byte[] value = {(byte) (first + i), (byte) (first + i >> 8)};
                glide.lfbStore(i % columns * 4 + x % 4, i / columns * 4 + y % 4, value);
            }
            glide.grLfbUnlock(GR_LFB_WRITE_ONLY, back);
            byte[] after = contents(direct);
            for (int i = 0; i < places; i++) {
                if (pixel(after, i % columns * 4 + x % 4, i / columns * 4 + y % 4) == pixel) {
                    return true;
                }
            }
        }
        return false;
    }

    /** Returns a pixel of {@link #contents} as RGB 565 with depth. */
    private static int pixel(byte[] contents, int x, int y) {
        ByteBuffer halves = ByteBuffer.wrap(contents).order(ByteOrder.LITTLE_ENDIAN);
        int at = 2 * (y * WIDTH + x);
        return halves.getChar(at) | halves.getChar(contents.length / 2 + at) << 16;
    }

    private void assertThePipelineIgnoresTheFill(int mode, int seed) {
        byte[] before = contents(direct);
        store(mode, Origin.GR_ORIGIN_UPPER_LEFT, true, _ -> {});
        assertThat(Arrays.mismatch(contents(direct), before))
                .as("seed %d", seed)
                .isEqualTo(-1);
    }
}
