package jglide.traces.format;

import java.util.Arrays;
import java.util.HexFormat;
import jglide.traces.TraceException;
import jglide.traces.codec.TraceFormat;

/** Archives and compressions that jglide does not undo, known only so that a user is told what the file is. */
enum PackedFormat {
    ZIP("zip", "504b0304"),
    XZ("xz", "fd377a585a00"),
    BZIP2("bzip2", "425a68"),
    SEVEN_ZIP("7z", "377abcaf271c"),
    RAR("RAR", "526172211a07"),
    LZ4("LZ4", "04224d18");

    private final String title;
    private final byte[] signature;

    PackedFormat(String title, String signature) {
        this.title = title;
        this.signature = HexFormat.of().parseHex(signature);
    }

    static void refuse(byte[] head, String name) throws TraceException {
        for (PackedFormat format : values()) {
            if (Arrays.equals(Arrays.copyOf(head, format.signature.length), format.signature)) {
                throw new TraceException(name, TraceFormat.packed(format.title));
            }
        }
    }
}
