package jglide.bridge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** Many instances of the library, each with its JVM. {@code -Djglide.stress=true} gives the sizes of docs/limits.md. */
@Timeout(value = 300, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class CyclesTest {
    private static final boolean FULL = Boolean.getBoolean("jglide.stress");

    @Test
    void loadingAndUnloadingLeavesNoMappingDescriptorOrProcess() throws IOException {
        cycle();
        long mappings = sharedMappings(), pipes = pipes();
        for (int i = 0; i < (FULL ? 1000 : 1); i++) {
            cycle();
        }
        assertThat(sharedMappings()).isEqualTo(mappings);
        assertThat(pipes()).isEqualTo(pipes);
        assertThat(ProcessHandle.current().children()).isEmpty();
    }

    @Test
    void programsDrawSideBySide() throws Exception {
        List<Client> programs = new ArrayList<>();
        try {
            while (programs.size() < (FULL ? 8 : 2)) {
                programs.add(new Client(64, Map.of(), "draw"));
            }
            for (Client program : programs) {
                assertThat(program.finish(0)).contains("pixels f800 001f", "restored 07e0");
            }
        } finally {
            for (Client program : programs) {
                program.close();
            }
        }
    }

    private static void cycle() throws IOException {
        try (Device device = Device.open("native:" + Client.library(64), DeviceOptions.defaults())) {
            Fixtures.openWindow(device.glide());
            assertThat(device.glide().grSstScreenWidth()).isPositive();
            assertThat(sharedMappings()).isPositive();
        }
    }

    private static long sharedMappings() throws IOException {
        return Files.readAllLines(Path.of("/proc/self/maps")).stream()
                .filter(mapping -> mapping.contains("memfd:jglide"))
                .count();
    }

    private static long pipes() throws IOException {
        try (Stream<Path> descriptors = Files.list(Path.of("/proc/self/fd"))) {
            return descriptors.filter(CyclesTest::isPipe).count();
        }
    }

    private static boolean isPipe(Path descriptor) {
        try {
            return Files.readSymbolicLink(descriptor).toString().startsWith("pipe:");
        } catch (IOException _) {
            // It has been closed since the listing.
            return false;
        }
    }
}
