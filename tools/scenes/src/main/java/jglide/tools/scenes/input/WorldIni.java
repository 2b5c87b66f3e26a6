package jglide.tools.scenes.input;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jglide.tools.scenes.terrain.Waves;
import jglide.tools.scenes.terrain.World;
import org.jspecify.annotations.Nullable;

/** Reads a world from the game's {@code WORLD.INI}. Sections, other worlds and keys that terrain ignores are skipped. */
public final class WorldIni {
    private static final Pattern ENTRY = Pattern.compile(
            "(world_\\w++)\\s*+(?:\\[\\s*+(\\d{1,9})\\s*+])?(.*)", Pattern.CASE_INSENSITIVE | Pattern.DOTALL);
    private static final Pattern COMMENT = Pattern.compile(";|#|//");
    private static final Pattern SEPARATOR = Pattern.compile("\\s*+,\\s*+|\\s++");
    private static final int LARGEST = 1_000_000;

    /** A line that sets a key: for which world, and what follows the brackets. */
    private record Entry(
            TextLine line, String key, @Nullable Integer world, String rest) {}

    private final List<Entry> entries = new ArrayList<>();
    private final int index;

    private WorldIni(Path file, int index) throws IOException {
        this.index = index;
        SortedSet<Integer> worlds = new TreeSet<>();
        for (TextLine line : TextLine.of(file)) {
            Matcher entry = ENTRY.matcher(COMMENT.split(line.text(), 2)[0]);
            if (entry.matches()) {
                Integer world = entry.group(2) == null ? null : Integer.valueOf(entry.group(2));
                entries.add(new Entry(
                        line,
                        entry.group(1).toLowerCase(Locale.ROOT),
                        world,
                        entry.group(3).strip()));
                if (world != null) {
                    worlds.add(world);
                }
            }
        }
        if (!worlds.contains(index)) {
            throw new IOException(file + ": no entry such as world_ambientrgb[" + index + "] is for world " + index
                    + (worlds.isEmpty()
                            ? ""
                            : "; its worlds are " + worlds.stream().limit(100).toList()));
        }
    }

    /** Returns the world with this index. Each entry that it lacks is that of {@link World#DEFAULTS}. */
    public static World read(Path file, int index) throws IOException {
        WorldIni ini = new WorldIni(file, index);
        World defaults = World.DEFAULTS;
        int[] wave = ini.numbers("world_wave", 3, 0, -LARGEST, LARGEST);
        int skyLevel = ini.number("world_skylevel");
        return new World(
                ini.color("world_ambientrgb", 0, defaults.ambient()),
                ini.color("world_sunrgb", 1, defaults.sun()),
                ini.number("world_sunangle"),
                ini.number("world_sunskew"),
                ini.color("world_fogrgb", 0, defaults.fog()),
                skyLevel == 0 ? defaults.skyLevel() : skyLevel,
                wave == null ? defaults.waves() : new Waves(wave[0], wave[1], wave[2]));
    }

    private int number(String key) throws IOException {
        int[] value = numbers(key, 1, 0, -LARGEST, LARGEST);
        return value == null ? 0 : value[0];
    }

    private int color(String key, int ignored, int otherwise) throws IOException {
        int[] rgb = numbers(key, 3, ignored, 0, 255);
        return rgb == null ? otherwise : rgb[0] << 16 | rgb[1] << 8 | rgb[2];
    }

    /** Returns a key's numbers, or null if it is absent. Up to {@code ignored} more may follow them. */
    private int @Nullable [] numbers(String key, int count, int ignored, int min, int max) throws IOException {
        String name = key + "[" + index + "]";
        int[] found = null;
        int foundOn = 0;
        for (Entry entry : entries) {
            if (entry.key.equals(key) && entry.world == null) {
                throw entry.line.error(key + " needs its world's number in brackets, as in " + name);
            }
            if (entry.key.equals(key) && entry.world != null && entry.world == index) {
                int[] numbers = parse(entry, name, count, ignored, min, max);
                if (found != null && !Arrays.equals(found, numbers)) {
                    throw entry.line.error(name + " has another value on line " + foundOn + "; keep one of them");
                }
                found = numbers;
                foundOn = entry.line.number();
            }
        }
        return found;
    }

    private static int[] parse(Entry entry, String name, int count, int ignored, int min, int max) throws IOException {
        if (!entry.rest.startsWith("=") && !entry.rest.startsWith(":")) {
            throw entry.line.error(name + " must be followed by '=' and its value");
        }
        String value = entry.rest.substring(1).replaceAll("[\"']", "").strip();
        String[] fields = SEPARATOR.split(value.endsWith(",") ? value.substring(0, value.length() - 1) : value, -1);
        IOException bad = entry.line.error(name + " needs " + (count == 1 ? "a whole number" : count + " whole numbers")
                + " from " + min + " to " + max + ", not " + TextLine.quoted(value));
        if (fields.length < count || fields.length > count + ignored) {
            throw bad;
        }
        int[] numbers = new int[count];
        for (int i = 0; i < count; i++) {
            numbers[i] = fields[i].matches("[+-]?\\d{1,9}") ? Integer.parseInt(fields[i]) : Integer.MAX_VALUE;
            if (numbers[i] < min || numbers[i] > max) {
                throw bad;
            }
        }
        return numbers;
    }
}
