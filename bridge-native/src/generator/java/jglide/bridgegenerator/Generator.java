package jglide.bridgegenerator;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes Java into the folder that its first argument names, and C into the second. */
public final class Generator {
    private static final String NOTICE =
            "/* Generated from jglide.api by bridge-native/src/generator. Do not edit. */\n";

    private Generator() {}

    public static void main(String[] arguments) throws IOException {
        List<Export> exports = Export.all();
        String senders = LibraryCode.senders(exports);
        ProtocolCode protocol = new ProtocolCode(senders);
        Path java = Path.of(arguments[0], "jglide", "bridge"), c = Path.of(arguments[1]);
        write(c.resolve("include/glide_constants.h"), HeaderCode.constants(exports));
        write(c.resolve("include/glide_calls.h"), HeaderCode.prototypes(exports));
        write(c.resolve("source/protocol.h"), protocol.inC());
        write(c.resolve("source/senders.h"), senders);
        write(c.resolve("source/exports.c"), LibraryCode.exports(exports));
        write(java.resolve("channel/Protocol.java"), protocol.inJava());
        write(java.resolve("channel/CallDecoder.java"), DecoderCode.decoder(exports));
        write(java.resolve("channel/VertexDecoder.java"), DecoderCode.vertexDecoder());
        write(java.resolve("lfb/StateCopier.java"), WatcherCode.stateCopier(exports));
        write(java.resolve("lfb/VertexWatcher.java"), WatcherCode.vertexWatcher(exports));
        write(java.resolve("backend/Functions.java"), BindingCode.functions(exports));
        write(java.resolve("backend/DirectFunctions.java"), BindingCode.directFunctions(exports));
        write(java.resolve("backend/MarshallingGlide.java"), BindingCode.marshalling(exports));
    }

    /** An unchanged file keeps its time, and so is not compiled again. */
    private static void write(Path file, String code) throws IOException {
        Files.createDirectories(file.getParent());
        String text = NOTICE + code;
        if (Files.notExists(file) || !text.equals(Files.readString(file))) {
            Files.writeString(file, text);
        }
    }
}
