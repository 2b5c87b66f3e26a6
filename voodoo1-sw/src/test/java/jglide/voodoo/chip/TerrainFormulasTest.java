package jglide.voodoo.chip;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.api.register.Address;
import jglide.api.register.CombineUnit;
import jglide.api.register.FbzColorPath;
import jglide.api.register.FbzMode;
import jglide.api.register.Parameter;
import jglide.api.register.Register;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.voodoo.Host;
import jglide.voodoo.raster.VectorKernels;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.texture.Reciprocal;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Holds the chip to the terrain pipeline's formulas, written out here as the specification gives them. Values are read
 * back through the alpha buffer, which keeps all eight bits, and through the colour buffer, which keeps five or six.
 */
@ParameterizedClass(name = "vector forms: {0}")
@ValueSource(booleans = {false, true})
class TerrainFormulasTest {
    private static final int SIZE = 64, LEVEL = 2, PALETTED = 5, ALPHA_INTENSITY = 13;
    private static final int[] CHANNELS = {Parameter.RED, Parameter.GREEN, Parameter.BLUE, Parameter.ALPHA};
    private static final int LOCAL = CombineUnit.ZERO_OTHER.mask() | CombineUnit.ADD_LOCAL.mask();
    private static final int TIMES_LOCAL = CombineUnit.FACTOR_SELECT.of(1) | CombineUnit.REVERSE_BLEND.mask();

    /** Vertex A in 12.4: just off the screen's corner, so that the triangle covers the screen. */
    private static final int AX = -35, AY = -22;

    @AutoClose
    private final Chip chip;

    private final SplittableRandom random = new SplittableRandom(1);
    private final int[][] texels = new int[SIZE][SIZE];

    TerrainFormulasTest(boolean vectors) {
        chip = new Chip(DeviceOptions.defaults().withThreads(1), new Host() {});
        chip.view(Profile.VOODOO1).useKernels(vectors ? new VectorKernels(_ -> true) : Kernels.PLAIN);
        Screens.open(chip, SIZE, SIZE);
        write(Register.FBZ_MODE, FbzMode.RGB_WRITE.mask() | FbzMode.AUX_WRITE.mask() | FbzMode.ALPHA_PLANES.mask());
        combine(LOCAL, false);
    }

    @ParameterizedTest
    @CsvSource({"1.99, 16, 31", "-1.99, 16, -31", "0.0007, 4096, 2", "-0.0007, 4096, -2"})
    void floatsAreTruncatedTowardZero(float value, int one, int fixed) {
        assertThat(FixedPoint.toInt(value, one)).isEqualTo(fixed);
    }

    @Test
    void textureValuesAreTruncatedToThirtyTwoFractionBits() {
        assertThat(FixedPoint.toLong(254.5f)).isEqualTo(0xFE_8000_0000L);
        assertThat(FixedPoint.toLong(0x1.Fp-32f)).isEqualTo(1);
        assertThat(FixedPoint.toLong(-0x1.Fp-32f)).isEqualTo(-1);
    }

    @Test
    void coordinatesNarrowToSixteenBitsSoThatTheSnapBiasFallsAway() {
        float bias = 786432;
        plane(Parameter.ALPHA, 9, 0, 0);
        chip.writeVertices(bias, bias, bias + 200, bias, bias, bias + 200);
        chip.writeTriangleCommand();
        assertAlpha((x, y) -> 9);
    }

    @ParameterizedTest
    @CsvSource({"0, 0", "190.99797, 190", "255, 255", "256.9, 255", "257, 1", "-0.5, 0", "-1.5, 254", "4103, 7"})
    void aConstantChannelKeepsItsLowBitsButForOneStepPastEitherEnd(float value, int channel) {
        light(value, 0, 0);
        draw();
        assertChannels((x, y) -> channel);
    }

    @Test
    void coloursStepFromTheSubpixelAdjustedStart() {
        for (int round = 0; round < 8; round++) {
            float start = random.nextFloat(256), dx = random.nextFloat(-3, 3), dy = random.nextFloat(-3, 3);
            light(start, dx, dy);
            draw();
            assertChannels((x, y) -> channel(iterate(start, dx, dy, 12, x, y)));
        }
    }

    @Test
    void theReciprocalIsInterpolatedFromATable() {
        for (int i = 0; i < 100_000; i++) {
            long w = Math.max(1, random.nextLong(1L << 32) >> random.nextInt(32));
            assertThat(Reciprocal.of(w)).isEqualTo(reciprocal(w));
        }
    }

    @Test
    void texelsAreDividedSelectedAndFilteredInStages() {
        loadRandomTexture();
        combine(0, true);
        for (int round = 0; round < 8; round++) {
            IntBinaryOperator texture = slantTexture();
            draw();
            assertChannels(texture);
        }
    }

    @Test
    void aCoordinateIsNotRoundedToAFloatBeforeItsSampleIsChosen() {
        loadRandomTexture();
        combine(0, true);
        // In 14.18, and one short of a sample boundary that the nearest float lies on.
        int q = (808 << 16) - 1;
        assertThat((int) (float) q).isEqualTo(q + 1);
        plane(Parameter.W, 1, 0, 0);
        write(Register.START + Parameter.S, q);
        write(Register.START + Parameter.T, q);
        draw();
        assertThat(sample(q, q)).isNotEqualTo(sample(q + 1, q + 1));
        assertChannels((x, y) -> sample(q, q));
    }

    @Test
    void lightScalesTheTextureByOneMoreThanItsValue() {
        loadRandomTexture();
        combine(TIMES_LOCAL, true);
        IntBinaryOperator texture = slantTexture();
        light(3.3f, 1.9f, 2.1f);
        draw();
        assertChannels((x, y) -> texture.applyAsInt(x, y) * (channel(iterate(3.3f, 1.9f, 2.1f, 12, x, y)) + 1) / 256);
    }

    @Test
    void paletteIndexZeroIsAnOpaqueColourEvenIfItEqualsTheKey() {
        selectTexture(PALETTED);
        combine(0, true);
        write(Register.CHROMA_KEY, 0x00FF00);
        write(Register.NCC_TABLE + 4, 1 << 31 | 0x00FF00);
        plane(Parameter.W, 1, 0, 0);
        draw();
        assertThat(Screens.color(chip)).containsOnly(0x07E0);
        assertAlpha((x, y) -> 255);
    }

    private static long iterate(float start, float dx, float dy, int fractionBits, int x, int y) {
        long s = (long) Math.scalb(start, fractionBits);
        long gx = (long) Math.scalb(dx, fractionBits), gy = (long) Math.scalb(dy, fractionBits);
        s += Math.floorDiv((8 - (AX & 15)) * gx + (8 - (AY & 15)) * gy, 16);
        return s + (x - Math.floorDiv(AX, 16)) * gx + (y - Math.floorDiv(AY, 16)) * gy;
    }

    private static int channel(long accumulator) {
        int integer = (int) (accumulator >> 12) & 4095;
        return integer == 4095 ? 0 : integer == 256 ? 255 : integer & 255;
    }

    private static long reciprocal(long w) {
        int n = Integer.numberOfLeadingZeros((int) w);
        long normal = w << n, i = normal >> 22 & 511, f = normal >> 14 & 255;
        long q = ((1L << 31) / (512 + i) * (256 - f) + (1L << 31) / (513 + i) * f) / 256;
        return n >= 6 ? q << (n - 6) : q >> (6 - n);
    }

    private int sample(int s, int t) {
        int ks = (s >> 16) - 8, kt = (t >> 16) - 8;
        int[] upper = texels[kt >> 4 & 63], lower = texels[(kt >> 4) + 1 & 63];
        int left = ks >> 4 & 63, right = (ks >> 4) + 1 & 63;
        return mix(mix(upper[left], upper[right], ks & 15), mix(lower[left], lower[right], ks & 15), kt & 15);
    }

    private static int mix(int first, int second, int sixteenths) {
        return (first * (16 - sixteenths) + second * sixteenths) / 16;
    }

    /** Sets random planes of S, T and W like a tile's, and returns the filtered texel that each pixel should get. */
    private IntBinaryOperator slantTexture() {
        float w = 1 / random.nextFloat(7, 3800);
        float[] starts = {254 * w, w, w}, reaches = {4 * w, 4 * w, w / 200}, dx = new float[3], dy = new float[3];
        for (int i = 0; i < 3; i++) {
            dx[i] = random.nextFloat(-reaches[i], reaches[i]);
            dy[i] = random.nextFloat(-reaches[i], reaches[i]);
            plane(Parameter.S + i, starts[i], dx[i], dy[i]);
        }
        return (x, y) -> {
            long inverse = reciprocal(iterate(starts[2], dx[2], dy[2], 32, x, y));
            return sample((int) (inverse * iterate(starts[0], dx[0], dy[0], 32, x, y) >> 29), (int)
                    (inverse * iterate(starts[1], dx[1], dy[1], 32, x, y) >> 29));
        };
    }

    private void loadRandomTexture() {
        selectTexture(ALPHA_INTENSITY);
        for (int t = 0; t < SIZE; t++) {
            texels[t] = random.ints(SIZE, 0, 256).toArray();
            for (int s = 0; s < SIZE; s += 2) {
                chip.write32(
                        Address.TEXTURE | Address.TEXTURE_LEVEL.of(LEVEL) | Address.TEXTURE_ROW.of(t) | 2 * s,
                        (texels[t][s + 1] << 16 | texels[t][s]) * 0x101);
            }
        }
    }

    private void selectTexture(int format) {
        write(Register.TEXTURE_LOD, TextureLod.MIN.of(4 * LEVEL) | TextureLod.MAX.of(4 * LEVEL));
        write(
                Register.TEXTURE_MODE,
                TextureMode.FORMAT.of(format)
                        | TextureMode.PERSPECTIVE.mask()
                        | TextureMode.MIN_BILINEAR.mask()
                        | TextureMode.MAG_BILINEAR.mask()
                        | TextureMode.COLOR_COMBINE.of(LOCAL)
                        | TextureMode.ALPHA_COMBINE.of(LOCAL));
    }

    private void combine(int unit, boolean textured) {
        int texture =
                FbzColorPath.TEXTURE_ENABLE.mask() | FbzColorPath.RGB_SELECT.of(1) | FbzColorPath.ALPHA_SELECT.of(1);
        write(
                Register.FBZ_COLOR_PATH,
                FbzColorPath.SUBPIXEL_ADJUST.mask()
                        | FbzColorPath.COLOR_COMBINE.of(unit)
                        | FbzColorPath.ALPHA_COMBINE.of(unit)
                        | (textured ? texture : 0));
    }

    private void light(float start, float dx, float dy) {
        for (int channel : CHANNELS) {
            plane(channel, start, dx, dy);
        }
    }

    private void plane(int parameter, float start, float dx, float dy) {
        chip.writeParameter(Address.ALL_CHIPS, parameter, start, dx, dy);
    }

    private void write(int register, int value) {
        chip.writeRegister(Address.ALL_CHIPS, register, value);
    }

    private void draw() {
        chip.writeVertices(AX / 16f, AY / 16f, 200, AY / 16f, AX / 16f, 200);
        chip.writeTriangleCommand();
    }

    private void assertChannels(IntBinaryOperator value) {
        assertAlpha(value);
        assertThat(Screens.color(chip)).isEqualTo(picture((x, y) -> {
            int grey = value.applyAsInt(x, y);
            return grey >> 3 << 11 | grey >> 2 << 5 | grey >> 3;
        }));
    }

    private void assertAlpha(IntBinaryOperator value) {
        short[] alpha = new short[SIZE * SIZE];
        chip.display().readAux(alpha);
        assertThat(alpha).isEqualTo(picture(value));
    }

    private static short[] picture(IntBinaryOperator value) {
        short[] pixels = new short[SIZE * SIZE];
        for (int i = 0; i < pixels.length; i++) {
            pixels[i] = (short) value.applyAsInt(i % SIZE, i / SIZE);
        }
        return pixels;
    }
}
