package jglide.voodoo;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.Aspect;
import jglide.api.constants.GlideConstant;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.Tmu;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

/** Spoils each argument of each call in turn. */
class BadArgumentsTest {
    private static final int ILLEGAL = 77;
    private static final Map<Class<?>, Object> SOUND = Map.ofEntries(
            Map.entry(int.class, 0),
            Map.entry(float.class, 0f),
            Map.entry(boolean.class, false),
            Map.entry(int[].class, new int[3]),
            Map.entry(byte[].class, new byte[1 << 15]),
            Map.entry(Vertex[].class, new Vertex[0]),
            Map.entry(Tmu.class, Tmu.GR_TMU0),
            Map.entry(
                    TexInfo.class,
                    new TexInfo(Lod.GR_LOD_1, Lod.GR_LOD_1, Aspect.GR_ASPECT_1x1, TextureFormat.GR_TEXFMT_P_8)));

    @AutoClose
    private final GlideRig rig = GlideRig.small(GlideRig.ONE_THREAD);

    @Test
    void everyNullAndIllegalConstantReachesTheCallback() throws ReflectiveOperationException {
        // Some calls need a managed texture (which is YIQ, and so needs a table) or a lock.
        call("guTexAllocateMemory");
        call("grLfbLock");
        assertThat(rig.errors).isEmpty();

        for (Method call : RandomCalls.CALLS) {
            Parameter[] parameters = call.getParameters();
            for (int i = 0; i < parameters.length; i++) {
                Class<?> type = parameters[i].getType();
                if (!type.isPrimitive()) {
                    assertReported(call, i, null, call.getName().equals("lfbLoad") ? "lock" : "null|element");
                }
                if (GlideConstant.class.isAssignableFrom(type)) {
                    assertReported(call, i, RandomCalls.constant(type, ILLEGAL), Integer.toString(ILLEGAL));
                }
            }
        }
    }

    private void assertReported(Method call, int index, Object bad, String cause) throws ReflectiveOperationException {
        Object[] arguments = soundArguments(call);
        arguments[index] = bad;
        rig.errors.clear();
        call.invoke(rig.glide, arguments);
        assertThat(rig.errors)
                .as("%s with %s as %s", call.getName(), bad, call.getParameters()[index].getName())
                .singleElement()
                .asString()
                .startsWith(call.getName() + ": ")
                .containsPattern(cause);
    }

    private void call(String name) throws ReflectiveOperationException {
        Method call = RandomCalls.CALLS.stream()
                .filter(any -> any.getName().equals(name))
                .findAny()
                .orElseThrow();
        call.invoke(rig.glide, soundArguments(call));
    }

    private static Object[] soundArguments(Method call) {
        return Arrays.stream(call.getParameterTypes())
                .map(type -> SOUND.containsKey(type)
                        ? SOUND.get(type)
                        : GlideConstant.class.isAssignableFrom(type)
                                ? RandomCalls.constant(type, 1)
                                : RandomCalls.blank(type))
                .toArray();
    }

    @Test
    void aPolygonWithABadIndexOrCountDrawsNothing() {
        Vertex[] corners = Stream.of(GlideRig.white(0, 0), GlideRig.white(9, 0), GlideRig.white(0, 9))
                .toArray(Vertex[]::new);
        rig.glide.grDrawPolygon(4, new int[] {0, 1, 2, 3}, corners);
        rig.glide.grDrawPolygonVertexList(4, corners);

        assertThat(rig.errors)
                .containsExactly(
                        "grDrawPolygon: index 3 is not one of the 3 vertices",
                        "grDrawPolygonVertexList: count is 4 but the array has 3 elements");
        assertThat(rig.shown(1, 1)).isZero();
    }
}
