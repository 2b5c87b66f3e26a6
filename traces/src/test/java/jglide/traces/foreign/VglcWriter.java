package jglide.traces.foreign;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jglide.api.TexInfo;
import jglide.traces.Invocation;

/** Writes a VCThunder capture. */
final class VglcWriter {
    static final int CONTROL = 0xFFFF, TEXTURE_DATA = 0x100, PIXELS = 0x101;

    private final Map<String, Integer> functions = new LinkedHashMap<>();
    private final ByteArrayOutputStream records = new ByteArrayOutputStream();

    static VglcWriter of(List<Invocation> calls) {
        VglcWriter writer = new VglcWriter();
        calls.forEach(writer::add);
        return writer;
    }

    VglcWriter call(String name, Map<Integer, byte[]> blobs, int... words) {
        functions.putIfAbsent(name, words.length);
        return record(List.copyOf(functions.keySet()).indexOf(name), blobs, words);
    }

    VglcWriter record(int function, Map<Integer, byte[]> blobs, int... words) {
        records.writeBytes(CaptureChecks.bytes(blobs.size() << 16 | function));
        records.writeBytes(CaptureChecks.bytes(words));
        blobs.forEach((tag, data) -> {
            records.writeBytes(CaptureChecks.bytes(tag, data.length));
            pad(records, data);
        });
        return this;
    }

    byte[] finish() {
        record(CONTROL, Map.of(), 3, 0, 0, 0);
        ByteArrayOutputStream table = new ByteArrayOutputStream(), file = new ByteArrayOutputStream();
        functions.forEach((name, words) -> {
            table.writeBytes(CaptureChecks.bytes(name.length() << 24 | 4 * words));
            pad(table, name.getBytes(UTF_8));
        });
        file.writeBytes(CaptureChecks.bytes(0x434C4756, 1, 128 + table.size(), functions.size(), 60));
        file.writeBytes(new byte[128 - file.size()]);
        file.writeBytes(table.toByteArray());
        file.writeBytes(records.toByteArray());
        return file.toByteArray();
    }

    private void add(Invocation call) {
        int[] words = new int[call.call().parameters().size()];
        Map<Integer, byte[]> blobs = new LinkedHashMap<>();
        for (int index = 0; index < words.length; index++) {
            switch (call.call().parameters().get(index).kind()) {
                case VERTEX, VERTICES -> blobs.put(index, CaptureChecks.bytes(call.vertices(index)));
                case INDICES -> blobs.put(index, CaptureChecks.bytes(call.indices(index)));
                case BYTES, BYTES_POINTER -> blobs.put(index, call.bytes(index));
                case STATE, STATE_OUT -> words[index] = 0x400000 + 312 * call.word(index);
                case TEX_INFO -> {
                    TexInfo info = call.texInfo(index);
                    blobs.put(
                            index,
                            CaptureChecks.bytes(
                                    info.smallLod().value(),
                                    info.largeLod().value(),
                                    info.aspect().value(),
                                    info.format().value(),
                                    0));
                    blobs.put(TEXTURE_DATA, info.data());
                }
                default -> words[index] = call.word(index);
            }
        }
        blobs.values().removeIf(data -> data == null);
        call(call.call().name(), blobs, words);
    }

    private static void pad(ByteArrayOutputStream out, byte[] data) {
        out.writeBytes(data);
        out.writeBytes(new byte[-data.length & 3]);
    }
}
