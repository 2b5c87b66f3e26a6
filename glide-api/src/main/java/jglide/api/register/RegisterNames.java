package jglide.api.register;

import java.util.List;

/** The registers' names in the data sheet. */
public final class RegisterNames {
    private static final List<String> VERTICES = List.of("Ax", "Ay", "Bx", "By", "Cx", "Cy");

    /** The letter of each {@link Parameter}. */
    private static final String PARAMETERS = "RGBZASTW";

    private static final List<String> DRAWING = names("fbzColorPath fogMode alphaMode fbzMode lfbMode clipLeftRight"
            + " clipLowYHighY nopCMD fastfillCMD swapbufferCMD fogColor zaColor chromaKey reserved reserved stipple"
            + " color0 color1 fbiPixelsIn fbiChromaFail fbiZfuncFail fbiAfuncFail fbiPixelsOut");
    private static final List<String> VIDEO = names("fbiInit4 vRetrace backPorch videoDimensions fbiInit0 fbiInit1"
            + " fbiInit2 fbiInit3 hSync vSync clutData dacData maxRgbDelta");
    private static final List<String> TEXTURING = names("textureMode tLOD tDetail texBaseAddr texBaseAddr_1"
            + " texBaseAddr_2 texBaseAddr_3_8 trexInit0 trexInit1");

    private RegisterNames() {}

    /** Returns the name of the register at an address below the linear frame buffer, in the layout that it asks for. */
    public static String of(int address) {
        int register = Address.REGISTER.get(address);
        if (register >= Register.NCC_TABLE) {
            int table = (register - Register.NCC_TABLE) / Register.NCC_TABLE_WORDS;
            return table < 2 ? "nccTable" + table : "reserved";
        } else if (register >= Register.TEXTURE_MODE) {
            return pick(TEXTURING, register - Register.TEXTURE_MODE);
        } else if (register >= Register.FBI_INIT4) {
            return pick(VIDEO, register - Register.FBI_INIT4);
        } else if (register >= Register.FOG_TABLE) {
            return register < Register.FOG_TABLE + Register.FOG_TABLE_WORDS ? "fogTable" : "reserved";
        } else if (register >= Register.FBZ_COLOR_PATH) {
            return pick(DRAWING, register - Register.FBZ_COLOR_PATH);
        } else if (register >= Register.FLOAT + Register.VERTEX_AX) {
            return "f" + ofTriangle(register - Register.FLOAT, Address.REMAPPED.isSet(address));
        } else if (register >= Register.VERTEX_AX && register <= Register.TRIANGLE_CMD) {
            return ofTriangle(register, Address.REMAPPED.isSet(address));
        }
        return register == Register.STATUS ? "status" : "reserved";
    }

    private static String ofTriangle(int register, boolean remapped) {
        if (register == Register.TRIANGLE_CMD) {
            return "triangleCMD";
        } else if (register < Register.START) {
            return "vertex" + VERTICES.get(register - Register.VERTEX_AX);
        }
        int index = register - Register.START;
        char parameter = PARAMETERS.charAt(remapped ? index / 3 : index % Parameter.COUNT);
        return switch (remapped ? index % 3 : index / Parameter.COUNT) {
            case 0 -> "start" + parameter;
            case 1 -> "d" + parameter + "dX";
            default -> "d" + parameter + "dY";
        };
    }

    private static String pick(List<String> names, int index) {
        return index < names.size() ? names.get(index) : "reserved";
    }

    private static List<String> names(String words) {
        return List.of(words.split(" ", -1));
    }
}
