package jglide.traces.call;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names and values of one type of {@code jglide.api.constants}. */
public final class ConstantGroup {
    private final String name;
    private final boolean hasFlags;
    private final String[] names;
    private final int[] values;
    private final Map<String, Integer> byName = new LinkedHashMap<>();

    /** Pairs names, parted by spaces, with their values. */
    public ConstantGroup(String name, boolean hasFlags, String spacedNames, int... values) {
        this.hasFlags = hasFlags;
        this.name = name;
        this.names = spacedNames.split(" ", -1);
        this.values = values;
        for (int i = 0; i < values.length; i++) {
            byName.put(names[i], values[i]);
        }
    }

    /** Returns the type's name, such as {@code FogMode}. */
    public String name() {
        return name;
    }

    /** Returns the values by their C names, aliases included. */
    public Map<String, Integer> constants() {
        return Collections.unmodifiableMap(byName);
    }

    /** Spells a value by its name, as flags joined by {@code |}, or else as a number. */
    public String spell(int value) {
        String known = nameOf(value);
        if (known != null) {
            return known;
        }
        int top = Integer.highestOneBit(value);
        String flag = hasFlags ? nameOf(top) : null;
        return flag == null ? Integer.toString(value) : spell(value - top) + " | " + flag;
    }

    /** Returns the first name of a value, or null if it has none. */
    public @Nullable String nameOf(int value) {
        for (int i = 0; i < values.length; i++) {
            if (values[i] == value) {
                return names[i];
            }
        }
        return null;
    }
}
