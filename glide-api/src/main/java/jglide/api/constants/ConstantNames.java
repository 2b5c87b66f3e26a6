package jglide.api.constants;

import java.lang.reflect.Field;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Maps between constants and their C names. */
public final class ConstantNames {
    private record Group(Map<String, GlideConstant> byName, Map<GlideConstant, String> names, BitSet values) {}

    private static final ClassValue<Group> GROUPS = new ClassValue<>() {
        @Override
        protected Group computeValue(Class<?> type) {
            Map<String, GlideConstant> byName = new LinkedHashMap<>();
            Map<GlideConstant, String> names = new HashMap<>();
            BitSet values = new BitSet();
            for (Field field : type.getFields()) {
                GlideConstant constant = read(field);
                byName.put(field.getName(), constant);
                names.putIfAbsent(constant, field.getName());
                values.set(constant.value());
            }
            return new Group(Collections.unmodifiableMap(byName), names, values);
        }
    };

    private ConstantNames() {}

    /** Returns a group's constants by name, aliases included. */
    public static Map<String, GlideConstant> of(Class<? extends GlideConstant> group) {
        return GROUPS.get(group).byName();
    }

    /** Returns the first name of a value, or null if it has none. */
    public static @Nullable String nameOf(GlideConstant constant) {
        return GROUPS.get(constant.getClass()).names().get(constant);
    }

    /** Is quicker than {@link #nameOf}, since every call asks it of every constant. */
    static boolean isNamed(Class<? extends GlideConstant> group, int value) {
        return value >= 0 && GROUPS.get(group).values().get(value);
    }

    static String describe(GlideConstant constant) {
        String name = nameOf(constant);
        return name != null ? name : Integer.toString(constant.value());
    }

    private static GlideConstant read(Field field) {
        try {
            return (GlideConstant) field.get(null);
        } catch (IllegalAccessException e) {
            throw new LinkageError(field + " is not public", e);
        }
    }
}
