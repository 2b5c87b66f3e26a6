package jglide.tools.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import jglide.tools.console.Exit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SceneCommandTest {
    private final StringWriter said = new StringWriter();

    @TempDir
    private Path folder;

    @ParameterizedTest
    @ValueSource(strings = {"terrain", "torches --colors hsb --polygon-size 256 --correct", "dungeon"})
    void aSceneGivesTheSameTraceEachTimeAndItPassesCheck(String scene) {
        assertThat(run("scene " + scene + " --frames 2 -o @a.gtrace --threads 1"))
                .isZero();
        assertThat(run("scene " + scene + " --frames 2 -o @b.gtrace --threads 2"))
                .isZero();
        assertThat(run("check @a.gtrace")).isZero();

        assertThat(folder.resolve("a.gtrace")).hasSameBinaryContentAs(folder.resolve("b.gtrace"));
        assertThat(said.toString()).contains("Recorded 2 frames to ", "a.gtrace: 2 frames");
    }

    @Test
    void aUsersOwnTerrainReachesTheVertexTable() throws IOException {
        grey("heights.png", 256, 10);
        grey("cells.png", 256, 64);
        grey("tile.png", 64, 200);
        Files.writeString(folder.resolve("WORLD.INI"), """
                world_ambientrgb[1]=64,64,64
                world_sunrgb[1]=255,255,255,2
                world_sunangle[1]=256
                world_sunskew[1]=512
                """);
        Files.writeString(folder.resolve("path.csv"), "x,y,z\n2560,-336,2560\n2816,-336,2560\n");

        int status = run("scene terrain --heightmap @heights.png --tile-map @cells.png --tiles @tile.png"
                + " --world @WORLD.INI --index 1 --path @path.csv --vertices @vertices.csv");

        List<String> lines = Files.readAllLines(folder.resolve("vertices.csv"));
        assertThat(status).isZero();
        assertThat(lines).hasSize(1 + 2 * 1024).allMatch(line -> line.split(",", -1).length == 25);
        // Four cells ahead and 256 units below: y = 240 + 320 * 256 / (0.788 * 1024), to the nearest sixteenth.
        assertThat(lines)
                .contains("1,11,242,2816.0,-80.0,3584.0,0.0,-0.99609375,0.0,190.99797,190.99797,190.99797,"
                        + "0.0,433.16412,1024.0,1,320.0,341.5,9.765625E-4,-140.8,4.0,-3097.6,0.0,0.99609375,0.0");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            scene                                              | name a scene
            scene dungeon --format jsonl                       | --format needs --out
            scene dungeon -o @old.gtrace --frames 0            | --frames must be from 1
            scene dungeon -o @cells.png                        | end the name in .gtrace
            scene torches -o @old.gtrace --colors cmyk         | rgb or hsb
            scene torches -o @old.gtrace --polygon-size 1      | from 32 to 512
            scene terrain -o @old.gtrace --world @none.ini     | --world and --index go together
            scene terrain -o @old.gtrace --camera 1,2          | a camera is X,Y,Z
            scene terrain -o @old.gtrace --vertices @old.gtrace | need a file each
            scene terrain --tile-map @cells.png --vertices @cells.png | this is the input
            scene terrain --tiles @cells.png                   | needs 64 tiles, not 16
            scene terrain --tiles @cells.png --tile-map @cells.png | cells.png: column 0, row 0 of the map uses tile 20
            """)
    void aRefusalSaysWhyAndTouchesNoFile(String command, String cause) throws IOException {
        Path old = Files.writeString(folder.resolve("old.gtrace"), "kept");
        byte[] cells = Files.readAllBytes(grey("cells.png", 256, 20));

        assertThat(run(command)).isEqualTo(Exit.UNUSABLE);

        assertThat(said.toString()).contains(cause).hasLineCount(1);
        assertThat(old).hasContent("kept");
        assertThat(folder.resolve("cells.png")).hasBinaryContent(cells);
        assertThat(folder.toFile().list()).hasSize(2);
    }

    private Path grey(String name, int side, int level) throws IOException {
        BufferedImage image = new BufferedImage(side, side, BufferedImage.TYPE_BYTE_GRAY);
        int[] samples = new int[side * side];
        Arrays.fill(samples, level);
        image.getRaster().setPixels(0, 0, side, side, samples);
        ImageIO.write(image, "png", folder.resolve(name).toFile());
        return folder.resolve(name);
    }

    /** Runs a command line in which {@code @} stands for the folder. */
    private int run(String line) {
        Run run = Run.run(Arrays.stream(line.split(" "))
                .map(word -> word.replace("@", folder + "/"))
                .toArray());
        said.append(run.out()).append(run.err());
        return run.status();
    }
}
