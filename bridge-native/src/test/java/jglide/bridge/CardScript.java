package jglide.bridge;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** A list of calls for {@code card_host.c}, which says what each letter stands for. */
final class CardScript {
    private final ByteArrayOutputStream calls = new ByteArrayOutputStream();

    CardScript add(char call, int... arguments) {
        ByteBuffer words = ByteBuffer.allocate(4 * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        words.asIntBuffer().put(call).put(arguments);
        calls.writeBytes(words.array());
        return this;
    }

    CardScript write(int address, int value) {
        return add('w', address, value, -1);
    }

    Client start(Path folder, int bits, String board, Map<String, String> variables) throws Exception {
        return new Client("card_host", bits, variables, store(folder).toString(), board);
    }

    private Path store(Path folder) throws IOException {
        return Files.write(Files.createTempFile(folder, "calls", ""), calls.toByteArray());
    }
}
