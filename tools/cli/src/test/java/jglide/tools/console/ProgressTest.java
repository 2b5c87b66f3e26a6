package jglide.tools.console;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class ProgressTest {
    @Test
    void theBarShowsTheShareReadAndIsErasedOnce() throws IOException {
        StringWriter terminal = new StringWriter();
        try (Progress progress =
                new Progress(new ByteArrayInputStream(new byte[10]), 10, new PrintWriter(terminal), Duration.ZERO)) {
            progress.readNBytes(5);
            progress.show(7);
            progress.hide();
            progress.hide();
        }

        assertThat(terminal).hasToString("\r\u001B[K[###############...............] 50%  frame 7\r\u001B[K");
    }
}
