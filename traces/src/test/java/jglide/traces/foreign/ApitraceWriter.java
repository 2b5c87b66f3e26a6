package jglide.traces.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jglide.api.Board;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.call.VertexField;
import org.xerial.snappy.Snappy;

/** Writes apitrace's stream. A value is null, a number, a boolean, a blob, a list, or one of the records here. */
final class ApitraceWriter {
    record Constant(int value) {}

    record Flags(int value) {}

    record Pointer(long address) {}

    record Struct(String name, List<?> members) {}

    /** Stands for an argument that this event does not have. */
    static final Object ABSENT = new Object();

    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Map<String, Integer> ids = new HashMap<>();
    private int calls;

    ApitraceWriter() {
        raw(6, 6);
        text("process.name");
        text("C:\\game.exe");
        raw(0);
    }

    static ApitraceWriter glide() {
        return new ApitraceWriter().call("Glide2X");
    }

    /** Writes calls as the tracer would, but with whole textures. */
    static ApitraceWriter of(CaptureChecks.Read trace) {
        ApitraceWriter writer = glide();
        trace.calls().forEach(call -> writer.add(call, trace.board()));
        return writer;
    }

    static List<Struct> pointerTo(String name, Object... members) {
        return List.of(struct(name, members));
    }

    static List<Struct> hardware(int type, int frameBufferMB, int tmus, int textureMB) {
        Struct tmu = struct("GrTMUConfig_St", 1, textureMB);
        Struct config = struct("GrVoodooConfig_St", frameBufferMB, 2, tmus, false, List.of(tmu, tmu));
        return pointerTo(
                "GrHwConfiguration", 1, Collections.nCopies(4, struct("SstBoard_u", type, struct("", config))));
    }

    ApitraceWriter call(String name, Object... arguments) {
        return leave(enter(name, arguments), ABSENT);
    }

    int enter(String name, Object... arguments) {
        begin(name, arguments.length);
        details(arguments);
        return calls - 1;
    }

    /** Starts an entry, whose details are then to be written. */
    ApitraceWriter begin(String name, int parameters) {
        raw(0, 0);
        if (isNew("function " + name)) {
            text(name);
            names(parameters);
        }
        calls++;
        return this;
    }

    ApitraceWriter leave(int call, Object result, Object... outputs) {
        raw(1).number(call);
        if (!ABSENT.equals(result)) {
            raw(2).value(result);
        }
        return details(outputs);
    }

    ApitraceWriter details(Object... arguments) {
        for (int index = 0; index < arguments.length; index++) {
            if (!ABSENT.equals(arguments[index])) {
                raw(1, index).value(arguments[index]);
            }
        }
        return raw(0);
    }

    ApitraceWriter raw(int... bytes) {
        Arrays.stream(bytes).forEach(out::write);
        return this;
    }

    byte[] plain() {
        return out.toByteArray();
    }

    byte[] snappy(int chunkBytes) throws IOException {
        byte[] plain = plain();
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        file.writeBytes(new byte[] {'a', 't'});
        for (int at = 0; at < plain.length; at += chunkBytes) {
            byte[] block = Snappy.compress(Arrays.copyOfRange(plain, at, Math.min(plain.length, at + chunkBytes)));
            file.writeBytes(CaptureChecks.bytes(block.length));
            file.writeBytes(block);
        }
        return file.toByteArray();
    }

    ApitraceWriter value(Object value) {
        switch (value) {
            case null -> raw(0);
            case Boolean truth -> raw(truth ? 2 : 1);
            case Number number
            when !(number instanceof Float) ->
                raw(number.longValue() < 0 ? 3 : 4).number(Math.abs(number.longValue()));
            case Float number -> raw(5).out.writeBytes(CaptureChecks.bytes(Float.floatToRawIntBits(number)));
            case byte[] blob -> raw(8).number(blob.length).out.writeBytes(blob);
            case Constant(int constant) -> {
                if (raw(9).isNew("enum")) {
                    raw(1).text("GR_NONE").value(-1);
                }
                value(constant);
            }
            case Flags(int flags) -> {
                if (raw(10).isNew("bitmask")) {
                    raw(1).text("GR_FLAG").number(256);
                }
                number(flags);
            }
            case List<?> elements -> {
                raw(11).number(elements.size());
                elements.forEach(this::value);
            }
            case Struct(String name, List<?> members) -> {
                if (raw(12).isNew("struct " + name)) {
                    text(name).names(members.size());
                }
                members.forEach(this::value);
            }
            case Pointer(long address) -> raw(13).number(address);
            default -> throw new IllegalArgumentException(value.toString());
        }
        return this;
    }

    private void add(Invocation call, Board board) {
        Object[] inputs = new Object[call.call().parameters().size()], outputs = inputs.clone();
        for (int index = 0; index < inputs.length; index++) {
            Kind kind = call.call().parameters().get(index).kind();
            Object value = argument(call, kind, index, board);
            boolean late = !kind.isRecorded()
                    || kind == Kind.STATE_OUT
                    || kind == Kind.TEX_INFO && call.call() == Call.grTexMultibaseAddress;
            inputs[index] = late ? ABSENT : value;
            outputs[index] = late ? value : ABSENT;
        }
        leave(enter(call.call().name(), inputs), call.call().result() == null ? ABSENT : 1, outputs);
    }

    private static Object argument(Invocation call, Kind kind, int index, Board board) {
        return switch (kind) {
            case BOOL -> call.word(index) != 0;
            case U8, U16, I16, I32 -> call.word(index);
            case U32 -> Integer.toUnsignedLong(call.word(index));
            case F32 -> Float.intBitsToFloat(call.word(index));
            case CONSTANT ->
                call.call().parameters().get(index).name().equals("evenOdd")
                        ? new Flags(call.word(index))
                        : new Constant(call.word(index));
            case VERTEX -> vertex(call.vertices(index)[0]);
            case VERTICES -> CaptureChecks.bytes(Arrays.copyOf(call.vertices(index), call.word(0)));
            case INDICES -> CaptureChecks.bytes(call.indices(index));
            case TEX_INFO -> texture(call.texInfo(index));
            case BYTES ->
                call.call() == Call.guTexDownloadMipMap && index == 2 ? ncc(call.bytes(index)) : call.bytes(index);
            case STATE, STATE_OUT -> pointerTo("_GrState_s", Collections.nCopies(312, call.word(index) - 3));
            case HARDWARE_OUT -> hardware(0, board.frameBufferMB(), board.tmus(), board.textureMB());
            default -> List.of(0);
        };
    }

    private static Object vertex(Vertex vertex) {
        List<Object> fields = new ArrayList<>();
        Arrays.stream(VertexField.values()).forEach(field -> fields.add(field.get(vertex)));
        List<Object> members = new ArrayList<>(fields.subList(0, 9));
        members.add(List.of(
                new Struct("GrTmuVertex", fields.subList(9, 12)), new Struct("GrTmuVertex", fields.subList(12, 15))));
        return List.of(new Struct("GrVertex", members));
    }

    private static Object texture(TexInfo info) {
        return pointerTo(
                "GrTexInfo",
                new Constant(info.smallLod().value()),
                new Constant(info.largeLod().value()),
                new Constant(info.aspect().value()),
                new Constant(info.format().value()),
                info.data());
    }

    static Object ncc(byte[] table) {
        if (table == null) {
            return null;
        }
        List<Object> y = new ArrayList<>(), iq = new ArrayList<>(), packed = new ArrayList<>();
        for (int at = 0; at < table.length; at += at < 16 ? 1 : at < 64 ? 2 : 4) {
            int word = CaptureInput.word(table, at);
            (at < 16 ? y : at < 64 ? iq : packed)
                    .add(at < 16 ? word & 0xFF : at < 64 ? (short) word : Integer.toUnsignedLong(word));
        }
        return pointerTo("GuNccTable", y, iq.subList(0, 12), iq.subList(12, 24), packed);
    }

    private static Struct struct(String name, Object... members) {
        return new Struct(name, Arrays.asList(members));
    }

    private boolean isNew(String signature) {
        boolean isNew = ids.putIfAbsent(signature, ids.size()) == null;
        number(ids.get(signature));
        return isNew;
    }

    private void names(int count) {
        number(count);
        for (int i = 0; i < count; i++) {
            text("m" + i);
        }
    }

    ApitraceWriter text(String text) {
        number(text.length()).out.writeBytes(text.getBytes(UTF_8));
        return this;
    }

    ApitraceWriter number(long number) {
        return number < 0x80 ? raw((int) number) : raw((int) number | 0x80).number(number >> 7);
    }
}
