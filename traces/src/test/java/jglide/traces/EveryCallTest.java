package jglide.traces;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jglide.api.Board;
import jglide.api.Glide;
import jglide.api.GlideState;
import jglide.api.Profile;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.Aspect;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.Tmu;
import jglide.api.declaration.Kind;
import jglide.traces.call.CallParameter;
import jglide.traces.call.VertexField;
import jglide.traces.validate.ValidatingGlide;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every call, with random arguments, goes from a program through capture, text and the player unchanged. */
class EveryCallTest {
    private static final float[] AWKWARD = {
        0,
        -0f,
        Float.NaN,
        Float.POSITIVE_INFINITY,
        Float.NEGATIVE_INFINITY,
        Float.MIN_VALUE,
        0x1p31f,
        -0x1p31f,
        16777216
    };

    @ParameterizedTest
    @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8})
    void argumentsSurvive(long seed) throws ReflectiveOperationException, IOException {
        Random random = new Random(seed);
        List<String> made = new ArrayList<>(), played = new ArrayList<>();
        TraceBuffer captured = new TraceBuffer();
        Glide program = new CapturingGlide(logging(made), captured);
        for (Call call : Call.values()) {
            if (call.traced()) {
                Object[] arguments = arguments(call, random);
                if (call == Call.grLfbReadRegion) {
                    arguments[4] = arguments[5] = 8;
                }
                if (call.indexOf("vertices") >= 0) {
                    // Only the corners that a polygon uses are captured.
                    int count = ((Vertex[]) arguments[call.indexOf("vertices")]).length;
                    arguments[0] = count;
                    if (call.indexOf("indices") >= 0) {
                        arguments[1] = IntStream.range(0, count)
                                .map(i -> count - 1 - i)
                                .toArray();
                    }
                }
                method(call).invoke(program, arguments);
            }
        }

        TraceBuffer read = TraceFixtures.read(TraceFixtures.text(captured).getBytes(UTF_8));
        new Player(logging(played), TraceFixtures.DISPLAY, Profile.VOODOO1).execute(read, 0, read.size());

        assertThat(played).hasSizeGreaterThan(100).containsExactlyElementsOf(made);
    }

    @Test
    void theCatalogueListsTheInterface() {
        assertThat(Call.values()).hasSameSizeAs(Glide.class.getMethods());
        assertThat(Call.grBufferClear.parameters())
                .containsExactly(
                        new CallParameter("color", Kind.U32, null, false, null),
                        new CallParameter("alpha", Kind.U8, null, false, null),
                        new CallParameter("depth", Kind.U16, null, false, null));
        assertThat(Call.guFogTableIndexToW.result()).isEqualTo(Kind.F32);
        assertThat(Call.grErrorSetCallback.traced()).isFalse();
        assertThat(List.of(VertexField.values()))
                .hasToString("[x, y, z, r, g, b, ooz, a, oow, sow0, tow0, oow0, sow1, tow1, oow1]");
    }

    @Test
    void aCaptureIsNotChangedByWhatTheProgramDoesNext() {
        TraceBuffer captured = new TraceBuffer();
        Glide program = new CapturingGlide(TraceFixtures.idleGlide(), captured);
        Vertex vertex = new Vertex();
        byte[] table = new byte[64];
        program.grDrawPoint(vertex);
        program.grFogTable(table);
        vertex.r = table[0] = 1;
        program.grDrawPoint(vertex);

        assertThat(captured.vertex(captured.word(0, 0)).r).isZero();
        assertThat(captured.bytes(captured.word(1, 0))).containsOnly(0);
        assertThat(captured.vertex(captured.word(2, 0)).r).isOne();
    }

    @Test
    void onlyADownloadKeepsATexturesData() {
        TraceBuffer captured = new TraceBuffer();
        Glide program = new CapturingGlide(TraceFixtures.idleGlide(), captured);
        TexInfo texture = new TexInfo(new Lod(8), new Lod(8), new Aspect(3), new TextureFormat(0), new byte[] {7});
        program.grTexDownloadMipMap(Tmu.GR_TMU0, 0, LevelMask.GR_MIPMAPLEVELMASK_BOTH, texture);
        program.grTexSource(Tmu.GR_TMU0, 0, LevelMask.GR_MIPMAPLEVELMASK_BOTH, texture);

        assertThat(captured.texInfo(captured.word(0, 3)).data()).containsExactly(7);
        assertThat(captured.texInfo(captured.word(1, 3)))
                .isEqualTo(new TexInfo(new Lod(8), new Lod(8), new Aspect(3), new TextureFormat(0)));
    }

    @Test
    void theValidatorPassesOnEveryCallWithANull() throws ReflectiveOperationException {
        Random random = new Random(1);
        List<String> made = new ArrayList<>(), passed = new ArrayList<>();
        Glide validator = new ValidatingGlide(logging(passed), Board.STANDARD, _ -> {});
        for (Call call : Stream.of(Call.values()).filter(Call::traced).toList()) {
            Method method = method(call);
            for (int missing = 0; missing < method.getParameterCount(); missing++) {
                if (!method.getParameterTypes()[missing].isPrimitive()) {
                    Object[] arguments = arguments(call, random);
                    arguments[missing] = null;
                    method.invoke(logging(made), arguments);
                    method.invoke(validator, arguments);
                }
            }
        }
        logging(made).grDrawPolygonVertexList(3, new Vertex[3]);
        validator.grDrawPolygonVertexList(3, new Vertex[3]);

        assertThat(passed).hasSizeGreaterThan(100).isEqualTo(made);
    }

    private static Object[] arguments(Call call, Random random) throws ReflectiveOperationException {
        Class<?>[] types = method(call).getParameterTypes();
        Object[] arguments = new Object[types.length];
        for (int i = 0; i < arguments.length; i++) {
            arguments[i] = argument(call, call.parameters().get(i), types[i], random);
        }
        return arguments;
    }

    private static Method method(Call call) {
        return Arrays.stream(Glide.class.getMethods())
                .filter(method -> method.getName().equals(call.name()))
                .findFirst()
                .orElseThrow();
    }

    private static Object argument(Call call, CallParameter parameter, Class<?> type, Random random)
            throws ReflectiveOperationException {
        return switch (parameter.kind()) {
            case BOOL -> random.nextBoolean();
            case U8 -> random.nextInt(1 << 8);
            case U16 -> random.nextInt(1 << 16);
            case I16 -> random.nextInt(-32768, 32768);
            case U32, I32 -> random.nextInt();
            case F32 -> real(random);
            case CONSTANT -> type.getConstructor(int.class).newInstance(random.nextInt(-2, 20));
            case VERTEX -> vertex(random);
            case VERTICES ->
                Stream.generate(() -> vertex(random)).limit(random.nextInt(5)).toArray(Vertex[]::new);
            case INDICES -> random.ints(random.nextInt(5)).toArray();
            case TEX_INFO ->
                new TexInfo(
                        new Lod(8),
                        new Lod(-1),
                        new Aspect(2),
                        new TextureFormat(7),
                        call == Call.grTexDownloadMipMap && random.nextBoolean() ? bytes(random) : null);
            case BYTES, BYTES_POINTER -> parameter.nullable() && random.nextBoolean() ? null : bytes(random);
            case BYTES_OUT -> new byte[64];
            case U32_OUT -> new int[1];
            case STATE, STATE_OUT -> new GlideState();
            default -> type.getConstructor().newInstance();
        };
    }

    private static float real(Random random) {
        return random.nextBoolean() ? AWKWARD[random.nextInt(AWKWARD.length)] : Float.intBitsToFloat(random.nextInt());
    }

    private static Vertex vertex(Random random) {
        Vertex vertex = new Vertex();
        for (VertexField field : VertexField.values()) {
            field.set(vertex, real(random));
        }
        return vertex;
    }

    private static byte[] bytes(Random random) {
        byte[] bytes = new byte[random.nextInt(200)];
        random.nextBytes(bytes);
        return bytes;
    }

    private static Glide logging(List<String> log) {
        Glide idle = TraceFixtures.idleGlide();
        return (Glide) Proxy.newProxyInstance(
                EveryCallTest.class.getClassLoader(), new Class<?>[] {Glide.class}, (_, method, arguments) -> {
                    log.add(method.getName() + spell(arguments));
                    return method.invoke(idle, arguments);
                });
    }

    private static String spell(Object value) {
        return switch (value) {
            case null -> "null";
            case Object[] array ->
                Arrays.stream(array).map(EveryCallTest::spell).toList().toString();
            case byte[] bytes -> Arrays.toString(bytes);
            case int[] numbers -> Arrays.toString(numbers);
            case Vertex vertex ->
                spell(Arrays.stream(VertexField.values())
                        .map(field -> field.get(vertex))
                        .toArray());
            case TexInfo info ->
                spell(new Object[] {info.smallLod(), info.largeLod(), info.aspect(), info.format(), info.data()});
            case Number _, Boolean _, Record _ -> value.toString();
            default -> value.getClass().getSimpleName();
        };
    }
}
