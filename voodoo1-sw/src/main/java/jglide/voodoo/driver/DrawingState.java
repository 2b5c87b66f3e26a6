package jglide.voodoo.driver;

import jglide.api.GlideState;
import jglide.api.constants.CombineLocal;
import jglide.api.register.Address;
import jglide.api.register.FbzColorPath;
import jglide.api.register.FbzMode;
import jglide.api.register.FogModeBits;
import jglide.api.register.Register;
import jglide.voodoo.chip.Chip;

/** All that {@code grGlideGetState} saves: copies of the mode registers, and the settings that only the driver acts on. */
final class DrawingState {
    /** The flags of {@code GR_HINT_STWHINT} that say which vertex fields differ from those before them. */
    private static final int HINT_OWN_W_TMU0 = 2, HINT_OWN_W_TMU1 = 8, HINT_OWN_ST_TMU1 = 16;

    final ShadowRegister colorPath,
            fogMode,
            alphaMode,
            fbzMode,
            lfbMode,
            clipX,
            clipY,
            fogColor,
            zaColor,
            chromaKey,
            color0,
            color1;
    final TmuState[] tmus;

    int screenWidth, screenHeight, colorFormat;
    int clipMinX, clipMinY, clipMaxX, clipMaxY;
    int cullMode, vertexHints, lfbAlpha, lfbDepth;
    boolean allowLodDither, iteratesColor, iteratesAlpha, flatColor;
    float flatRed, flatGreen, flatBlue;

    /** The {@link Attribute} groups that primitives send. The registers of all others keep what they last held. */
    int attributes;

    private final ShadowRegister[] registers;
    private final StateCodec codec = new StateCodec();

    DrawingState(Chip chip, int tmuCount) {
        registers = new ShadowRegister[] {
            colorPath = shadow(chip, Register.FBZ_COLOR_PATH),
            fogMode = shadow(chip, Register.FOG_MODE),
            alphaMode = shadow(chip, Register.ALPHA_MODE),
            fbzMode = shadow(chip, Register.FBZ_MODE),
            lfbMode = shadow(chip, Register.LFB_MODE),
            clipX = shadow(chip, Register.CLIP_LEFT_RIGHT),
            clipY = shadow(chip, Register.CLIP_LOW_Y_HIGH_Y),
            fogColor = shadow(chip, Register.FOG_COLOR),
            zaColor = shadow(chip, Register.ZA_COLOR),
            chromaKey = shadow(chip, Register.CHROMA_KEY),
            color0 = shadow(chip, Register.COLOR0),
            color1 = shadow(chip, Register.COLOR1)
        };
        tmus = new TmuState[tmuCount];
        for (int unit = 0; unit < tmuCount; unit++) {
            tmus[unit] = new TmuState(chip, unit);
        }
    }

    private static ShadowRegister shadow(Chip chip, int register) {
        return new ShadowRegister(chip, Address.ALL_CHIPS, register);
    }

    /** Zeroes the copies, as a reset does the registers. As in Glide, vertex hints and the flat colour outlive a window. */
    void clearRegisters() {
        for (ShadowRegister register : registers) {
            register.set(0);
        }
        for (TmuState tmu : tmus) {
            tmu.reset();
        }
    }

    /** Drops what outlives a window, so that the next program starts as the first did. */
    void forgetProgram() {
        vertexHints = 0;
        flatRed = 0;
        flatGreen = 0;
        flatBlue = 0;
    }

    void sendAll() {
        for (ShadowRegister register : registers) {
            register.send();
        }
        for (TmuState tmu : tmus) {
            tmu.sendAll();
        }
    }

    /** Reorders a program's colour into the chip's ARGB. */
    int toArgb(int color) {
        return switch (colorFormat) {
            case ColorOrder.ABGR -> Integer.rotateRight(Integer.reverseBytes(color), 8);
            case ColorOrder.RGBA -> Integer.rotateRight(color, 8);
            case ColorOrder.BGRA -> Integer.reverseBytes(color);
            default -> color;
        };
    }

    /** The values of {@code ColorFormat}. */
    private static final class ColorOrder {
        static final int ABGR = 1, RGBA = 2, BGRA = 3;
    }

    /** Must be called after any change to a combine unit, the depth or fog mode, or the hints. */
    void chooseAttributes() {
        int needed = colorPath.has(FbzColorPath.TEXTURE_ENABLE) ? textureAttributes() : 0;
        if (iteratesColor && !flatColor) {
            needed |= Attribute.COLOR;
        }
        if (iteratesAlpha) {
            needed |= Attribute.ALPHA;
        }
        if (colorPath.get(FbzColorPath.ALPHA_LOCAL_SELECT) == CombineLocal.GR_COMBINE_LOCAL_DEPTH.value()) {
            needed |= Attribute.Z;
        }
        if (fbzMode.has(FbzMode.DEPTH_ENABLE)) {
            needed |= fbzMode.has(FbzMode.W_BUFFER) ? Attribute.W : Attribute.Z;
        }
        if (fogMode.has(FogModeBits.FROM_Z)) {
            needed |= Attribute.Z;
        } else if (fogMode.has(FogModeBits.FROM_ALPHA)) {
            needed |= Attribute.ALPHA;
        } else if (fogMode.has(FogModeBits.ENABLE)) {
            needed |= Attribute.W;
        }
        attributes = needed;
    }

    private int textureAttributes() {
        int needed = Attribute.W;
        boolean first = tmus[0].samples();
        if (first) {
            needed |= Attribute.ST0 | ifHinted(HINT_OWN_W_TMU0, Attribute.W0);
        }
        if (tmus.length > 1 && tmus[1].samples()) {
            needed |= first ? ifHinted(HINT_OWN_ST_TMU1, Attribute.ST1) : Attribute.ST1;
            needed |= ifHinted(HINT_OWN_W_TMU1, Attribute.W1);
        }
        return needed;
    }

    private int ifHinted(int hint, int group) {
        return (vertexHints & hint) != 0 ? group : 0;
    }

    void saveTo(GlideState target) {
        codec.beginSaving();
        moveFields();
        codec.finishSaving(target);
    }

    /** Returns false, and changes nothing, if the source was never filled. The chip is not written. */
    boolean loadFrom(GlideState source) {
        if (!codec.beginLoading(source)) {
            return false;
        }
        moveFields();
        chooseAttributes();
        return true;
    }

    private void moveFields() {
        codec.move(registers);
        screenWidth = codec.move(screenWidth);
        screenHeight = codec.move(screenHeight);
        colorFormat = codec.move(colorFormat);
        clipMinX = codec.move(clipMinX);
        clipMinY = codec.move(clipMinY);
        clipMaxX = codec.move(clipMaxX);
        clipMaxY = codec.move(clipMaxY);
        cullMode = codec.move(cullMode);
        vertexHints = codec.move(vertexHints);
        lfbAlpha = codec.move(lfbAlpha);
        lfbDepth = codec.move(lfbDepth);
        allowLodDither = codec.move(allowLodDither);
        iteratesColor = codec.move(iteratesColor);
        iteratesAlpha = codec.move(iteratesAlpha);
        flatColor = codec.move(flatColor);
        flatRed = codec.move(flatRed);
        flatGreen = codec.move(flatGreen);
        flatBlue = codec.move(flatBlue);
        for (TmuState tmu : tmus) {
            tmu.moveFields(codec);
        }
    }
}
