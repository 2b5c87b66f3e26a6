package jglide.bridge;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import jglide.traces.Call;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** A C program on {@code libglide2x.so}. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class LibraryTest {
    @Test
    void exportsGlideAndNothingElse() throws Exception {
        Process lister = new ProcessBuilder(
                        "nm", "-Dj", "--defined-only", Client.library(64).toString())
                .start();
        List<String> names = lister.inputReader().readAllLines();
        assertThat(names)
                .containsAll(Stream.of(Call.values())
                        .map(Call::name)
                        .filter(name -> !name.startsWith("lfb"))
                        .toList())
                .filteredOn(name -> !name.startsWith("gr") && !name.startsWith("gu"))
                .containsExactlyInAnyOrder("ConvertAndDownloadRle", "jglideSet");
        assertThat(names).hasSize(130 + 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 32})
    void drawsOnTheChosenBoard(int bits) throws Exception {
        try (Client client = new Client(bits, Map.of("JGLIDE_BOARD", "4,2,4"), "draw")) {
            assertThat(client.finish(0))
                    .containsExactly("board 4,2,4", "pixels f800 001f", "restored 07e0", "region 3 4 7 1 2 7");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 32})
    void storesKeepTheirOrderWithCalls(int bits) throws Exception {
        try (Client client = new Client(bits, Map.of(), "lock")) {
            assertThat(client.finish(0)).containsExactly("stored f800 001f 0000 f800", "same pointer 1, stride 4096");
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {64, 32})
    void offersTheUtilities(int bits, @TempDir Path folder) throws Exception {
        Path file = folder.resolve("two.3df");
        String header = "3df v1.1\nrgb565\nlod range: 1 2\naspect ratio: 2 1\n";
        Files.writeString(file, header + "ABCDEF", ISO_8859_1);
        Path cutOff = Files.writeString(folder.resolve("short.3df"), header + "GH");
        try (Client client = new Client(bits, Map.of(), "utilities", file.toString(), cutOff.toString())) {
            assertThat(client.finish(0))
                    .containsExactly(
                            "found 1 2x1, 6 bytes, loaded 1 4142 4546",
                            "cut off: found 1, loaded 0 4748 0000",
                            "not a texture 0",
                            "level of 4 bytes, lod_min 8",
                            "size 64",
                            "size 64",
                            "runs 8 30005 10009, swapped 56781234 3412",
                            "levels f800 07e0",
                            "texel 07e0",
                            "texel 001f");
        }
    }

    @Test
    void errorsReachTheProgramsCallback() throws Exception {
        try (Client client = new Client(64, Map.of(), "errors")) {
            assertThat(client.finish(0))
                    .containsExactly(
                            "error: grCullMode: 77 is not a legal CullMode",
                            "error: grTexDownloadMipMapLevel: data has 0 bytes but needs 64",
                            "error: grDrawPolygonVertexList: count is -1 but the array has 0 elements",
                            "error: guMPDrawTriangle is not supported",
                            "error: guMovieStart is not supported",
                            "error: guMovieStart is not supported",
                            "width 320");
        }
    }

    @Test
    void theProgramOutlivesItsJvm() throws Exception {
        try (Client client = new Client(64, Map.of(), "survive")) {
            assertThat(client.linesUntil("flooded")).containsExactly("written 1", "triangles 150000");
            client.jvm().destroyForcibly();
            client.resume();
            assertThat(client.finish(0))
                    .containsExactly(
                            "fatal: the Java process that draws has ended; Glide calls now do nothing",
                            "written 0",
                            "triangles 0",
                            "alive");
        }
    }

    @Test
    void aMissingLauncherIsNamed() throws Exception {
        try (Client client = new Client(64, Map.of("JGLIDE_LAUNCHER", "/no/such/jglide"), "draw")) {
            assertThat(client.finish(3)).containsExactly("no window");
            assertThat(client.errors()).contains("cannot start /no/such/jglide: No such file");
        }
    }

    @Test
    void aBadSettingIsNamed() throws Exception {
        try (Client client = new Client(64, Map.of("JGLIDE_BOARD", "3,1,2"), "draw")) {
            assertThat(client.finish(3)).containsExactly("no window");
            assertThat(client.errors()).contains("JGLIDE_BOARD: a board has 2 or 4 MB of frame buffer, not 3");
        }
    }
}
