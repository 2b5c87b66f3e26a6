package jglide.traces.codec;

import java.util.HexFormat;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/** Spells a block of data in a listing. */
public final class DataText {
    private DataText() {}

    /** Returns the data's length and checksum. */
    public static String of(byte @Nullable [] data) {
        if (data == null) {
            return "NULL";
        }
        CRC32 crc = new CRC32();
        crc.update(data);
        return "<" + data.length + " bytes, crc " + HexFormat.of().toHexDigits((int) crc.getValue()) + ">";
    }
}
