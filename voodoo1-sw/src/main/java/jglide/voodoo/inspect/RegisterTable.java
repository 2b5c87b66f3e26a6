package jglide.voodoo.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import jglide.api.register.AlphaMode;
import jglide.api.register.ClipRange;
import jglide.api.register.CombineUnit;
import jglide.api.register.FbzColorPath;
import jglide.api.register.FbzMode;
import jglide.api.register.Field;
import jglide.api.register.FogModeBits;
import jglide.api.register.Init;
import jglide.api.register.LfbMode;
import jglide.api.register.Register;
import jglide.api.register.TextureDetail;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.api.register.ZaColor;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.inspect.CardState.FieldValue;
import jglide.voodoo.inspect.CardState.RegisterValue;
import org.jspecify.annotations.Nullable;

/** Names the registers, and decodes them by the same {@link Field} constants that the chip reads them by. */
final class RegisterTable {
    private record Layout(int register, String name, Map<String, Field> fields) {
        RegisterValue decode(String prefix, int value) {
            return new RegisterValue(
                    prefix + name,
                    value,
                    fields.entrySet().stream()
                            .map(field -> new FieldValue(
                                    field.getKey(),
                                    field.getValue().shift(),
                                    field.getValue().width(),
                                    field.getValue().get(value)))
                            .sorted(Comparator.comparingInt(FieldValue::shift))
                            .toList());
        }
    }

    private static final List<Layout> FBI = List.of(
            layout(Register.FBZ_COLOR_PATH, "fbzColorPath", FbzColorPath.class),
            layout(Register.FBZ_MODE, "fbzMode", FbzMode.class),
            layout(Register.ALPHA_MODE, "alphaMode", AlphaMode.class),
            layout(Register.FOG_MODE, "fogMode", FogModeBits.class),
            layout(Register.LFB_MODE, "lfbMode", LfbMode.class),
            layout(Register.CLIP_LEFT_RIGHT, "clipLeftRight", ClipRange.class),
            layout(Register.CLIP_LOW_Y_HIGH_Y, "clipLowYHighY", ClipRange.class),
            layout(Register.ZA_COLOR, "zaColor", ZaColor.class),
            whole(Register.FOG_COLOR, "fogColor"),
            whole(Register.CHROMA_KEY, "chromaKey"),
            whole(Register.COLOR0, "color0"),
            whole(Register.COLOR1, "color1"),
            whole(Register.STIPPLE, "stipple"),
            init(Register.FBI_INIT0, "fbiInit0", "FBI_INIT0_"),
            init(Register.FBI_INIT1, "fbiInit1", "FBI_INIT1_"),
            init(Register.FBI_INIT2, "fbiInit2", "FBI_INIT2_"),
            init(Register.FBI_INIT3, "fbiInit3", "FBI_INIT3_"),
            init(Register.VIDEO_DIMENSIONS, "videoDimensions", "VIDEO_DIMENSIONS_"));

    private static final List<Layout> TMU = List.of(
            layout(Register.TEXTURE_MODE, "textureMode", TextureMode.class),
            layout(Register.TEXTURE_LOD, "tLOD", TextureLod.class),
            layout(Register.TEXTURE_DETAIL, "tDetail", TextureDetail.class),
            whole(Register.TEXTURE_BASE, "texBaseAddr"),
            whole(Register.TEXTURE_BASE + 1, "texBaseAddr_1"),
            whole(Register.TEXTURE_BASE + 2, "texBaseAddr_2"),
            whole(Register.TEXTURE_BASE + 3, "texBaseAddr_3_8"));

    private RegisterTable() {}

    static List<RegisterValue> of(ChipView view) {
        List<RegisterValue> values = new ArrayList<>();
        FBI.forEach(layout -> values.add(layout.decode("", view.register(layout.register))));
        for (int tmu = 0; tmu < view.tmus(); tmu++) {
            for (Layout layout : TMU) {
                values.add(layout.decode("TMU " + tmu + " ", view.register(tmu, layout.register)));
            }
        }
        return List.copyOf(values);
    }

    /** Returns the name of a register that {@link #of} lists, else null. */
    static @Nullable String nameOf(int register) {
        for (Layout layout : register < Register.TEXTURE_MODE ? FBI : TMU) {
            if (layout.register == register) {
                return layout.name;
            }
        }
        return null;
    }

    private static Layout whole(int register, String name) {
        return new Layout(register, name, Map.of());
    }

    private static Layout layout(int register, String name, Class<?> constants) {
        return new Layout(register, name, fields(constants, ""));
    }

    private static Layout init(int register, String name, String prefix) {
        return new Layout(register, name, fields(Init.class, prefix));
    }

    private static Map<String, Field> fields(Class<?> constants, String prefix) {
        Map<String, Field> fields = new HashMap<>();
        for (java.lang.reflect.Field constant : constants.getFields()) {
            if (constant.getName().startsWith(prefix) && read(constant) instanceof Field field) {
                String name = constant.getName()
                        .substring(prefix.length())
                        .toLowerCase(Locale.ROOT)
                        .replace('_', ' ');
                if (name.endsWith("combine")) {
                    fields(CombineUnit.class, "")
                            .forEach((part, bits) -> fields.put(
                                    name + ": " + part, new Field(field.shift() + bits.shift(), bits.width())));
                } else {
                    fields.put(name, field);
                }
            }
        }
        return fields;
    }

    private static Object read(java.lang.reflect.Field constant) {
        try {
            return constant.get(null);
        } catch (IllegalAccessException e) {
            throw new LinkageError(constant + " is not public", e);
        }
    }
}
