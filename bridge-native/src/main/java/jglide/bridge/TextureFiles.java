package jglide.bridge;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import jglide.api.TexInfo;
import jglide.api.TextureFile;
import jglide.api.TextureLayout;
import jglide.bridge.channel.CallReply;
import org.slf4j.LoggerFactory;

/** Answers {@code gu3dfGetInfo} and {@code gu3dfLoad}. */
final class TextureFiles {
    /** More than any texture takes. */
    private static final int PADDING = 256 * 1024;

    private TextureFiles() {}

    /** As in Glide, a file that is cut off gives what it has, and fails: some programs go on regardless. */
    static void decode(String name, byte[] contents, CallReply out) {
        try {
            reply(1, TextureFile.read(new ByteArrayInputStream(contents), name), out);
        } catch (IOException fault) {
            LoggerFactory.getLogger(TextureFiles.class).warn("{}", fault.getMessage());
            try {
                byte[] padded = Arrays.copyOf(contents, contents.length + PADDING);
                reply(0, TextureFile.read(new ByteArrayInputStream(padded), name), out);
            } catch (IOException _) {
                out.begin();
                out.put(0, 0);
            }
        }
    }

    private static void reply(int whole, TextureFile file, CallReply out) {
        TexInfo info = file.info();
        byte[] table = Objects.requireNonNullElse(file.table(), new byte[0]);
        out.begin();
        out.put(
                whole,
                TextureLayout.dataBytes(info),
                TextureLayout.width(info.largeLod(), info.aspect()),
                TextureLayout.height(info.largeLod(), info.aspect()),
                info.smallLod().value(),
                info.largeLod().value(),
                info.aspect().value(),
                info.format().value(),
                table.length);
        out.put(table);
        out.put(Objects.requireNonNull(info.data()));
    }
}
