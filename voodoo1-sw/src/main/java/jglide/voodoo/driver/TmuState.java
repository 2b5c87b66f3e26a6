package jglide.voodoo.driver;

import jglide.api.TexInfo;
import jglide.api.constants.Aspect;
import jglide.api.constants.ClampMode;
import jglide.api.constants.FilterMode;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.register.Address;
import jglide.api.register.Register;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.api.spi.TextureManager;
import jglide.voodoo.chip.Chip;

/** One TMU's part of the {@link DrawingState}. Its setters change the copies, and the caller sends them. */
final class TmuState {
    private static final int BASE_REGISTERS = 4;

    /** The TMU's bit in a set of chips. */
    final int chipSelect;

    final ShadowRegister mode, lod, detail;
    final ShadowRegister[] bases = new ShadowRegister[BASE_REGISTERS];

    boolean mipmapped;
    int managedId = TextureManager.NO_TEXTURE;

    private final ShadowRegister[] registers;
    private int smallLevel, largeLevel, levelMask;

    TmuState(Chip chip, int unit) {
        chipSelect = Address.TMU0 << unit;
        mode = new ShadowRegister(chip, chipSelect, Register.TEXTURE_MODE);
        lod = new ShadowRegister(chip, chipSelect, Register.TEXTURE_LOD);
        detail = new ShadowRegister(chip, chipSelect, Register.TEXTURE_DETAIL);
        for (int range = 0; range < BASE_REGISTERS; range++) {
            bases[range] = new ShadowRegister(chip, chipSelect, Register.TEXTURE_BASE + range);
        }
        registers = new ShadowRegister[] {mode, lod, detail, bases[0], bases[1], bases[2], bases[3]};
    }

    /** Returns the bits of {@code tLOD} that, with the format, say where each level lies in memory. */
    static int layoutBits(LevelMask evenOdd, Aspect aspect) {
        int tallness = aspect.value() - Aspect.GR_ASPECT_1x1.value();
        return splitBits(evenOdd.value())
                | TextureLod.ASPECT.of(Math.abs(tallness))
                | TextureLod.S_IS_WIDER.with(0, tallness < 0);
    }

    private static int splitBits(int levelMask) {
        return TextureLod.SPLIT.with(0, levelMask != LevelMask.GR_MIPMAPLEVELMASK_BOTH.value())
                | TextureLod.ODD.with(0, levelMask == LevelMask.GR_MIPMAPLEVELMASK_ODD.value());
    }

    void reset() {
        for (ShadowRegister register : registers) {
            register.set(0);
        }
        mode.set(TextureMode.SEQUENTIAL_8_BIT_DOWNLOAD, true);
        smallLevel = Lod.GR_LOD_1.value();
        largeLevel = smallLevel;
        levelMask = LevelMask.GR_MIPMAPLEVELMASK_BOTH.value();
    }

    /** Selects a texture whose 256-texel level would start at {@code base}. */
    void select(int base, LevelMask evenOdd, TexInfo shape) {
        smallLevel = shape.smallLod().value();
        largeLevel = shape.largeLod().value();
        levelMask = evenOdd.value();
        setBase(0, base);
        mode.set(TextureMode.FORMAT, shape.format().value())
                .set(TextureMode.PERSPECTIVE, true)
                .set(TextureMode.CLAMP_NEGATIVE_W, true);
        int kept = TextureLod.BIAS.mask() | TextureLod.MULTIBASE.mask();
        lod.set((lod.value() & kept) | layoutBits(evenOdd, shape.aspect()));
        limitLevels();
    }

    ShadowRegister setBase(int range, int address) {
        return bases[range].set(address >>> 3);
    }

    ShadowRegister setClamps(ClampMode s, ClampMode t) {
        return mode.set(TextureMode.CLAMP_S, s.value()).set(TextureMode.CLAMP_T, t.value());
    }

    ShadowRegister setFilters(FilterMode min, FilterMode mag) {
        return mode.set(TextureMode.MIN_BILINEAR, min.value()).set(TextureMode.MAG_BILINEAR, mag.value());
    }

    /** Adds an eighth and truncates to quarters, which rounds a negative bias up by as much as three eighths. */
    ShadowRegister setBias(float levels) {
        return lod.set(TextureLod.BIAS, (int) ((levels + 0.125f) * 4));
    }

    void limitLevels() {
        lod.set(TextureLod.MIN, largeLevel << 2).set(TextureLod.MAX, (mipmapped ? smallLevel : largeLevel) << 2);
    }

    /** Tells the TMU whether it draws the odd levels: those of a split texture, or the odd pass of two-pass trilinear. */
    void chooseParity() {
        boolean oddPass = mode.has(TextureMode.TRILINEAR)
                && CombineEquations.isOddTrilinearPass(mode.get(TextureMode.COLOR_COMBINE));
        lod.set(lod.set(TextureLod.ODD, oddPass).value() | splitBits(levelMask));
    }

    /** Returns whether Glide reckons that the TMU reads its own texture, and so needs coordinates. */
    boolean samples() {
        return CombineEquations.readsLocal(mode.get(TextureMode.COLOR_COMBINE))
                || CombineEquations.readsLocal(mode.get(TextureMode.ALPHA_COMBINE));
    }

    /** Sends the registers that {@link #select} changes. */
    void sendSelection() {
        bases[0].send();
        mode.send();
        lod.send();
    }

    void sendAll() {
        for (ShadowRegister register : registers) {
            register.send();
        }
    }

    void moveFields(StateCodec codec) {
        codec.move(registers);
        mipmapped = codec.move(mipmapped);
        managedId = codec.move(managedId);
        smallLevel = codec.move(smallLevel);
        largeLevel = codec.move(largeLevel);
        levelMask = codec.move(levelMask);
    }
}
