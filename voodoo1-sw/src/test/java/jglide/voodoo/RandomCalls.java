package jglide.voodoo;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.Set;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.Aspect;
import jglide.api.constants.ConstantNames;
import jglide.api.constants.GlideConstant;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;

/** Makes a seeded sequence of any of Glide's calls. Most arguments are plausible, and a few as bad as their types allow. */
final class RandomCalls {
    /** Every call but the one that would take the errors away from the test. */
    static final List<Method> CALLS = Arrays.stream(Glide.class.getMethods())
            .filter(call -> !call.getName().equals("grErrorSetCallback"))
            .sorted(Comparator.comparing(Method::getName))
            .toList();

    /** These end all that came before, so they are made seldom. */
    private static final Set<String> DISRUPTIVE =
            Set.of("grGlideShutdown", "grSstWinClose", "grSstWinOpen", "guTexMemReset");

    private static final float[] WILD_FLOATS = {
        Float.NaN,
        Float.POSITIVE_INFINITY,
        Float.NEGATIVE_INFINITY,
        Float.MAX_VALUE,
        -Float.MAX_VALUE,
        Float.MIN_VALUE,
        -0f,
        2047.9375f,
        -2048,
        786432
    };
    private static final int[] WILD_INTS = {
        -1, Integer.MIN_VALUE, Integer.MAX_VALUE, 1023, 1024, 0xFFFF, (2 << 20) - 8, 1 << 30
    };

    private final Random random;
    private final GlideState[] slots = {new GlideState(), new GlideState()};
    private final long seed;
    private int step;

    RandomCalls(long seed) {
        this.seed = seed;
        random = new Random(seed);
    }

    /** Makes the same calls on each device. A failure names the seed, the step and the call. */
    void make(int count, Glide... devices) {
        for (int end = step + count; step < end; step++) {
            Method call = CALLS.get(random.nextInt(CALLS.size()));
            if (DISRUPTIVE.contains(call.getName()) && random.nextInt(20) != 0) {
                continue;
            }
            Object[] arguments =
                    Arrays.stream(call.getParameterTypes()).map(this::any).toArray();
            for (Glide glide : devices) {
                try {
                    call.invoke(glide, arguments);
                } catch (InvocationTargetException | IllegalAccessException e) {
                    throw new AssertionError(
                            "seed " + seed + ", step " + step + ": " + call.getName() + Arrays.toString(arguments),
                            e.getCause());
                }
            }
        }
    }

    private boolean wild() {
        return random.nextInt(25) == 0;
    }

    private Object any(Class<?> type) {
        if (type == boolean.class) {
            return random.nextInt(4) != 0;
        } else if (type == int.class) {
            return wild() ? WILD_INTS[random.nextInt(WILD_INTS.length)] : random.nextInt(1 << random.nextInt(1, 10));
        } else if (type == float.class) {
            return real(2);
        } else if (random.nextInt(60) == 0) {
            return null;
        } else if (GlideConstant.class.isAssignableFrom(type)) {
            List<GlideConstant> named = List.copyOf(
                    ConstantNames.of(type.asSubclass(GlideConstant.class)).values());
            return wild() ? constant(type, (Integer) any(int.class)) : named.get(random.nextInt(named.size()));
        }
        return structure(type);
    }

    private Object structure(Class<?> type) {
        if (type == Vertex.class) {
            return vertex();
        } else if (type == Vertex[].class) {
            Vertex[] vertices = new Vertex[random.nextInt(12)];
            Arrays.setAll(vertices, i -> any(Vertex.class));
            return vertices;
        } else if (type == int[].class) {
            return random.ints(random.nextInt(12), wild() ? -1 : 0, 5).toArray();
        } else if (type == byte[].class) {
            byte[] data = new byte[wild() ? random.nextInt(9) : 4 << random.nextInt(4, 13)];
            random.nextBytes(data);
            return data;
        } else if (type == TexInfo.class) {
            return new TexInfo(
                    (Lod) any(Lod.class),
                    (Lod) any(Lod.class),
                    (Aspect) any(Aspect.class),
                    (TextureFormat) any(TextureFormat.class),
                    (byte[]) any(byte[].class));
        }
        return type == GlideState.class ? slots[random.nextInt(slots.length)] : blank(type);
    }

    private Vertex vertex() {
        Vertex vertex = new Vertex();
        // A coarse grid makes level edges and degenerate triangles common.
        vertex.x = random.nextBoolean() ? 80 * random.nextInt(5) : real(400) - 40;
        vertex.y = random.nextBoolean() ? 50 * random.nextInt(5) : real(280) - 40;
        vertex.r = real(255);
        vertex.g = real(255);
        vertex.b = real(255);
        vertex.a = real(255);
        vertex.ooz = real(65535);
        vertex.oow = real(1);
        vertex.sow0 = real(256);
        vertex.tow0 = real(256);
        vertex.oow0 = real(1);
        vertex.sow1 = real(256);
        vertex.tow1 = real(256);
        vertex.oow1 = real(1);
        return vertex;
    }

    private float real(float most) {
        return wild() ? WILD_FLOATS[random.nextInt(WILD_FLOATS.length)] : random.nextFloat(most);
    }

    static Object constant(Class<?> group, int value) {
        try {
            return group.getConstructor(int.class).newInstance(value);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(group.getName(), e);
        }
    }

    static Object blank(Class<?> type) {
        try {
            return type.getConstructor().newInstance();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(type.getName(), e);
        }
    }
}
