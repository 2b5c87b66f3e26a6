package jglide.voodoo.chip;

import java.util.SplittableRandom;
import jglide.api.register.Address;
import jglide.api.register.ClipRange;
import jglide.api.register.CombineUnit;
import jglide.api.register.FbzColorPath;
import jglide.api.register.FbzMode;
import jglide.api.register.LfbMode;
import jglide.api.register.Parameter;
import jglide.api.register.Register;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;

/** Seeded bus traffic: mostly plausible states and triangles, with every kind of nonsense mixed in. */
final class RandomWrites {
    static final int WIDTH = 192, HEIGHT = 80;

    private static final float[] ODD_FLOATS = {
        0, -0f, Float.NaN, Float.POSITIVE_INFINITY, Float.NEGATIVE_INFINITY, Float.MIN_VALUE, 3e9f, -1e20f
    };

    private final SplittableRandom random;
    private final Chip chip;

    RandomWrites(long seed, Chip chip) {
        this.random = new SplittableRandom(seed);
        this.chip = chip;
    }

    /** Sets up a small screen, with noise in the palettes and in the start of texture memory. */
    void open() {
        Screens.open(chip, WIDTH, HEIGHT);
        byte[] row = new byte[512];
        chip.writeRegister(Address.ALL_CHIPS, Register.TEXTURE_MODE, TextureMode.FORMAT.of(10));
        for (int tmu = 0; tmu < 2; tmu++) {
            for (int y = 0; y < 512; y++) {
                random.nextBytes(row);
                chip.writeRegister(Address.ALL_CHIPS, Register.TEXTURE_BASE, y * row.length / 8);
                chip.writeBurst(Address.TEXTURE | Address.TEXTURE_TMU.of(tmu), row, 0, row.length);
            }
        }
        for (int i = 0; i < 2000; i++) {
            write(Register.NCC_TABLE + random.nextInt(2 * Register.NCC_TABLE_WORDS), random.nextInt());
        }
    }

    /** Draws some triangles in a random state. */
    void drawing() {
        state();
        for (int count = random.nextInt(1, 12); count > 0; count--) {
            if (random.nextInt(3) == 0) {
                texture();
            }
            triangle();
        }
        switch (random.nextInt(16)) {
            case 0 -> write(Register.FASTFILL_CMD, 0);
            case 1 -> write(Register.SWAPBUFFER_CMD, 0);
            case 2, 3 -> pixels();
            case 4 -> chip.write32(Address.TEXTURE | random.nextInt(1 << 22), random.nextInt());
            default -> {}
        }
    }

    /** Writes anything anywhere, the registers most often. */
    void nonsense() {
        int address = random.nextInt(4) == 0 ? random.nextInt() : random.nextInt() & ~(Address.LFB | Address.TEXTURE);
        int value =
                random.nextBoolean() ? random.nextInt() : Float.floatToRawIntBits(odd(random.nextFloat(-3000, 3000)));
        switch (random.nextInt(12)) {
            case 0 -> chip.write16(address, value);
            case 1 -> chip.read32(address);
            case 2 -> chip.writeConfig(random.nextInt(), value | 1, Integer.BYTES);
            default -> chip.write32(address, value);
        }
    }

    private void state() {
        int rare = sparseBits(3);
        int seldom = FbzMode.STIPPLE_ENABLE.mask()
                | FbzMode.ALPHA_MASK_ENABLE.mask()
                | FbzMode.COMPARE_TO_BIAS.mask()
                | FbzMode.ALPHA_PLANES.mask();
        int mode = (random.nextInt() & ~seldom & ~FbzMode.DRAW_BUFFER.of(2)) | (rare & seldom);
        write(Register.FBZ_MODE, FbzMode.RGB_WRITE.with(mode, random.nextInt(8) != 0));
        int textured =
                FbzColorPath.TEXTURE_ENABLE.mask() | FbzColorPath.RGB_SELECT.of(1) | FbzColorPath.ALPHA_SELECT.of(1);
        write(Register.FBZ_COLOR_PATH, random.nextBoolean() ? random.nextInt() : textured);
        write(Register.ALPHA_MODE, random.nextInt() & (random.nextBoolean() ? -1 : ~0x8811));
        write(Register.FOG_MODE, sparseBits(2) | random.nextInt(2));
        for (int register :
                new int[] {Register.FOG_COLOR, Register.ZA_COLOR, Register.STIPPLE, Register.COLOR0, Register.COLOR1}) {
            write(register, random.nextInt());
        }
        write(Register.CHROMA_KEY, 0);
        write(Register.FOG_TABLE + random.nextInt(Register.FOG_TABLE_WORDS), random.nextInt());
        write(
                Register.CLIP_LEFT_RIGHT,
                ClipRange.START.of(random.nextInt(20)) | ClipRange.END.of(WIDTH + 4 - random.nextInt(20)));
        write(
                Register.CLIP_LOW_Y_HIGH_Y,
                ClipRange.START.of(random.nextInt(10)) | ClipRange.END.of(HEIGHT + 2 - random.nextInt(10)));
    }

    private void texture() {
        int chips = Address.TMU0 << random.nextInt(2),
                decal = CombineUnit.ZERO_OTHER.mask() | CombineUnit.ADD_LOCAL.mask();
        int mode = TextureMode.PERSPECTIVE.with(random.nextInt(), random.nextInt(8) != 0);
        if (random.nextBoolean()) {
            mode = TextureMode.ALPHA_COMBINE.with(TextureMode.COLOR_COMBINE.with(mode, decal), decal);
        }
        int least = random.nextInt(24), most = random.nextBoolean() ? least : random.nextInt(40);
        chip.writeRegister(chips, Register.TEXTURE_MODE, mode);
        chip.writeRegister(
                chips, Register.TEXTURE_LOD, TextureLod.MAX.with(TextureLod.MIN.with(random.nextInt(), least), most));
        chip.writeRegister(chips, Register.TEXTURE_DETAIL, random.nextInt());
        chip.writeRegister(chips, Register.TEXTURE_BASE + random.nextInt(4), random.nextInt(4) * 1000);
    }

    private void triangle() {
        float size = 1 << random.nextInt(1, 9), x = random.nextFloat(WIDTH), y = random.nextFloat(HEIGHT);
        chip.writeVertices(odd(x), odd(y), x + within(size), y + within(size), x + within(size), y + within(size));
        float slope = random.nextInt(4) == 0 ? 0 : 300 / size;
        for (int parameter = Parameter.RED; parameter <= Parameter.ALPHA; parameter++) {
            float scale = parameter == Parameter.Z ? 256 : 1;
            plane(parameter, scale * random.nextFloat(-2, 258), scale * slope * random.nextFloat());
        }
        float w = random.nextInt(8) == 0 ? 1 : (float) Math.pow(2, random.nextDouble(-17, 3));
        plane(Parameter.W, w, random.nextInt(4) == 0 ? 0 : w / size * random.nextFloat(1.2f));
        float reach = w * (1 << random.nextInt(4, 14)), step = w * (float) Math.pow(2, random.nextDouble(-4, 7));
        plane(Parameter.S, within(reach), step);
        if (random.nextInt(8) == 0) {
            // Texels exactly on pixels, where rounding is least forgiving.
            chip.writeParameter(Address.ALL_CHIPS, Parameter.T, w * random.nextInt(256), 0, w);
        } else {
            plane(Parameter.T, within(reach), step);
        }
        chip.writeTriangleCommand();
    }

    private void plane(int parameter, float start, float step) {
        chip.writeParameter(Address.ALL_CHIPS, parameter, odd(start), odd(within(step)), within(step));
    }

    private void pixels() {
        write(Register.LFB_MODE, random.nextInt() & ~LfbMode.WRITE_BUFFER.of(2));
        byte[] data = new byte[2 * random.nextInt(100)];
        random.nextBytes(data);
        chip.writeBurst(Address.LFB + 2048 * random.nextInt(HEIGHT) + 2 * random.nextInt(WIDTH), data, 0, data.length);
    }

    /** Returns bits that are each set with a chance of one in two to the given power. */
    private int sparseBits(int power) {
        return random.ints(power).reduce(-1, (a, b) -> a & b);
    }

    private float within(float distance) {
        return distance * random.nextFloat(-1, 1);
    }

    private float odd(float usual) {
        return random.nextInt(100) == 0 ? ODD_FLOATS[random.nextInt(ODD_FLOATS.length)] : usual;
    }

    private void write(int register, int value) {
        chip.writeRegister(Address.ALL_CHIPS, register, value);
    }
}
