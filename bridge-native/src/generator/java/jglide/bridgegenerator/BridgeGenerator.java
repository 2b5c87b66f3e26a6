package jglide.bridgegenerator;

import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jglide.model.CallModel;
import jglide.model.JavaSources;

/** Writes Java into the folder that its first argument names, and C into the second. The third has the written C. */
public final class BridgeGenerator {
    static final String CHANNEL = "jglide.bridge.channel", BACKEND = "jglide.bridge.backend";

    private BridgeGenerator() {}

    public static void main(String[] arguments) throws IOException {
        List<CallModel> calls =
                CallModel.all().stream().filter(CallModel::exported).toList();
        String senders = LibraryCode.senders(calls);
        ProtocolCode protocol = new ProtocolCode(senders);
        Path java = Path.of(arguments[0]), c = Path.of(arguments[1]);
        CText.write(c.resolve("include/glide_constants.h"), HeaderCode.constants(calls));
        CText.write(c.resolve("include/glide_calls.h"), HeaderCode.prototypes(calls));
        CText.write(c.resolve("source/protocol.h"), protocol.inC());
        CText.write(c.resolve("source/senders.h"), senders);
        CText.write(c.resolve("source/exports.c"), LibraryCode.exports(calls, handwritten(Path.of(arguments[2]))));
        JavaSources.writeAll(
                java,
                Map.of(
                        CHANNEL,
                        List.of(protocol.inJava(), DecoderCode.decoder(calls), DecoderCode.vertexDecoder()),
                        BACKEND,
                        List.of(
                                BindingCode.functions(calls),
                                BindingCode.directFunctions(calls),
                                BindingCode.marshalling(calls))));
    }

    private static String handwritten(Path folder) throws IOException {
        StringBuilder text = new StringBuilder();
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder, "*.c")) {
            for (Path file : files) {
                text.append(Files.readString(file));
            }
        }
        return text.toString();
    }
}
