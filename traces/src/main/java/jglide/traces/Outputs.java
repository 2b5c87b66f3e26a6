package jglide.traces;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.zip.CRC32;
import jglide.api.GlideState;
import jglide.api.HardwareConfig;
import jglide.api.LfbInfo;
import jglide.api.PerfStats;

/** The objects that played calls fill, and what the last of them gave. */
final class Outputs {
    private static final int VERSION_BYTES = 80, HARDWARE_BYTES = 256;

    private final Map<Integer, GlideState> slots = new HashMap<>();
    final LfbInfo lfbInfo = new LfbInfo();
    private byte[] bytes = {};
    private Object filled = bytes;

    /** The word that the last call with a result returned. */
    int result;

    GlideState slot(int number) {
        return slots.computeIfAbsent(number, _ -> new GlideState());
    }

    byte[] bytes(int size) {
        if (bytes.length == size) {
            Arrays.fill(bytes, (byte) 0);
        } else {
            bytes = new byte[size];
        }
        return toFill(bytes);
    }

    /** Returns the CRC-32 of the last object filled, as a C program would find it in a buffer of zeros. */
    int checksum() {
        CRC32 crc = new CRC32();
        crc.update(
                switch (filled) {
                    case int[] number -> struct(number);
                    case StringBuilder text ->
                        Arrays.copyOf(text.toString().getBytes(StandardCharsets.ISO_8859_1), VERSION_BYTES);
                    case PerfStats stats ->
                        struct(stats.pixelsIn, stats.chromaFail, stats.zFuncFail, stats.aFuncFail, stats.pixelsOut);
                    case HardwareConfig config -> struct(config);
                    default -> bytes;
                });
        return (int) crc.getValue();
    }

    <T> T toFill(T output) {
        filled = output;
        return output;
    }

    private static byte[] struct(HardwareConfig config) {
        int voodooType = 0, sli = 0;
        int[] fields = Arrays.copyOf(
                new int[] {config.boards, voodooType, config.frameBufferMB, config.fbiRevision, config.tmus, sli},
                HARDWARE_BYTES / Integer.BYTES);
        for (int tmu = 0; tmu < config.tmus; tmu++) {
            fields[6 + 2 * tmu] = config.tmuRevision;
            fields[7 + 2 * tmu] = config.textureMB;
        }
        return struct(fields);
    }

    private static byte[] struct(int... fields) {
        ByteBuffer struct = ByteBuffer.allocate(Integer.BYTES * fields.length).order(ByteOrder.LITTLE_ENDIAN);
        struct.asIntBuffer().put(fields);
        return struct.array();
    }
}
