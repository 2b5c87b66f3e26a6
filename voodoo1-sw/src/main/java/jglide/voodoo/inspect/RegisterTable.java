package jglide.voodoo.inspect;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import jglide.api.register.Address;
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
import jglide.api.register.RegisterNames;
import jglide.api.register.TextureDetail;
import jglide.api.register.TextureLod;
import jglide.api.register.TextureMode;
import jglide.api.register.ZaColor;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.inspect.CardState.FieldValue;
import jglide.voodoo.inspect.CardState.RegisterValue;

/** Decodes the registers that hold state, by the same {@link Field} constants that the chip reads them by. */
final class RegisterTable {
    private record Layout(int register, Map<String, Field> fields) {
        RegisterValue decode(String prefix, int value) {
            return new RegisterValue(
                    prefix + RegisterNames.of(Address.of(register)),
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
            layout(Register.FBZ_COLOR_PATH, FbzColorPath.class),
            layout(Register.FBZ_MODE, FbzMode.class),
            layout(Register.ALPHA_MODE, AlphaMode.class),
            layout(Register.FOG_MODE, FogModeBits.class),
            layout(Register.LFB_MODE, LfbMode.class),
            layout(Register.CLIP_LEFT_RIGHT, ClipRange.class),
            layout(Register.CLIP_LOW_Y_HIGH_Y, ClipRange.class),
            layout(Register.ZA_COLOR, ZaColor.class),
            whole(Register.FOG_COLOR),
            whole(Register.CHROMA_KEY),
            whole(Register.COLOR0),
            whole(Register.COLOR1),
            whole(Register.STIPPLE),
            init(Register.FBI_INIT0, "FBI_INIT0_"),
            init(Register.FBI_INIT1, "FBI_INIT1_"),
            init(Register.FBI_INIT2, "FBI_INIT2_"),
            init(Register.FBI_INIT3, "FBI_INIT3_"),
            init(Register.VIDEO_DIMENSIONS, "VIDEO_DIMENSIONS_"));

    private static final List<Layout> TMU = List.of(
            layout(Register.TEXTURE_MODE, TextureMode.class),
            layout(Register.TEXTURE_LOD, TextureLod.class),
            layout(Register.TEXTURE_DETAIL, TextureDetail.class),
            whole(Register.TEXTURE_BASE),
            whole(Register.TEXTURE_BASE + 1),
            whole(Register.TEXTURE_BASE + 2),
            whole(Register.TEXTURE_BASE + 3));

    private RegisterTable() {}

    static List<RegisterValue> of(ChipView view) {
        List<RegisterValue> values = new ArrayList<>();
        FBI.forEach(layout -> values.add(layout.decode("", view.register(layout.register))));
        for (int tmu = 0; tmu < view.tmus(); tmu++) {
            for (Layout layout : TMU) {
                values.add(layout.decode("TMU " + tmu + " ", view.register(tmu, layout.register)));
            }
        }
        for (int word = 0; word < Register.FOG_TABLE_WORDS; word++) {
            values.add(new RegisterValue("fogTable " + word, view.register(Register.FOG_TABLE + word), List.of()));
        }
        return List.copyOf(values);
    }

    /** Returns a hash of the registers that {@link #of} lists, but for the stipple, which drawing rotates. */
    static long hash(ChipView view) {
        long hash = 0;
        for (Layout layout : FBI) {
            hash = mix(hash, layout.register == Register.STIPPLE ? 0 : view.register(layout.register));
        }
        for (int word = 0; word < Register.FOG_TABLE_WORDS; word++) {
            hash = mix(hash, view.register(Register.FOG_TABLE + word));
        }
        for (int tmu = 0; tmu < view.tmus(); tmu++) {
            for (Layout layout : TMU) {
                hash = mix(hash, view.register(tmu, layout.register));
            }
        }
        return hash;
    }

    static long mix(long hash, int value) {
        return (Long.rotateLeft(hash, 29) + value) * 0x9E37_79B9_7F4A_7C15L;
    }

    private static Layout whole(int register) {
        return new Layout(register, Map.of());
    }

    private static Layout layout(int register, Class<?> constants) {
        return new Layout(register, fields(constants, ""));
    }

    private static Layout init(int register, String prefix) {
        return new Layout(register, fields(Init.class, prefix));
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
