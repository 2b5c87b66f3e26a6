package jglide.tools.scenes.input;

import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import jglide.tools.scenes.pipeline.Pose;
import jglide.tools.scenes.pipeline.Vec;
import jglide.tools.scenes.terrain.Waves;
import jglide.tools.scenes.terrain.World;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TextInputTest {
    @TempDir
    private Path folder;

    @Test
    void aWorldIsReadAsPeopleSaveIt() throws IOException {
        Path file = write("\uFEFF" + """
                WORLD_AmbientRGB[1]=64,64,64
                [World]
                ; world_sunangle[1]=7
                world_sunrgb [ 1 ] = 255, 255 ,250, 2.5  ; the fourth counts for nothing
                \tworld_sunangle[01]\t= +256 # east
                world_sunskew[1]="512"
                world_fogrgb[1]=200 190 250
                world_wave[1]=20,30,40,
                world_skylevel[1]=-2000 // low
                world_skylevel[1]=-2000
                world_sun[1]=not,read
                orld_sunangle[1]=3
                world_fogrgb[11]=broken
                """.replace("\n", "\r\n") + "\u001A");

        assertThat(WorldIni.read(file, 1))
                .isEqualTo(new World(0x404040, 0xFFFFFA, 256, 512, 0xC8BEFA, -2000, new Waves(20, 30, 40)));
    }

    @Test
    void missingEntriesHaveTheEnginesDefaults() throws IOException {
        assertThat(WorldIni.read(write("world_map[3]=MAPS\\A.RGM"), 3))
                .isEqualTo(new World(0x808080, 0x808064, 0, 0, 0, -3500, new Waves(0, 0, 0)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            world_fogrgb[1]=1,2,256  | world_fogrgb[1] needs 3 whole numbers from 0 to 255, not '1,2,256'
            world_fogrgb[1]=1,2      | world_fogrgb[1] needs 3 whole numbers
            world_sunrgb[1]=1,,2,3   | world_sunrgb[1] needs 3 whole numbers
            world_sunskew[1]=1.5     | world_sunskew[1] needs a whole number
            world_sunskew[1]=1,000   | world_sunskew[1] needs a whole number
            world_sunskew[1]=        | world_sunskew[1] needs a whole number
            world_sunskew[1] 5       | world_sunskew[1] must be followed by '='
            world_sunskew=5          | world_sunskew needs its world's number
            world_sunangle[1]=6      | world_sunangle[1] has another value on line 1
            """)
    void aBadValueNamesItsKeyAndLine(String line, String message) throws IOException {
        Path file = write("world_sunangle[1]=5\n\n" + line);

        assertThatIOException()
                .isThrownBy(() -> WorldIni.read(file, 1))
                .withMessageStartingWith(file + ":3: " + message);
    }

    @Test
    void aWorldThatIsNotThereIsNoWorldOfDefaults() throws IOException {
        Path file = write("world_map[6]=a\nworld_map[1]=b");

        assertThatIOException().isThrownBy(() -> WorldIni.read(file, 2)).withMessageEndingWith("worlds are [1, 6]");
    }

    @Test
    void utf16IsNamed() throws IOException {
        Path file = Files.writeString(folder.resolve("wide"), "world_map[1]=a", UTF_16);

        assertThatIOException().isThrownBy(() -> WorldIni.read(file, 1)).withMessageContaining("UTF-16");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1.5,-2,3,4,-5",
                "x,y,z,Yaw (units),Pitch [units]\n1.5,-2,3,4,-5",
                "sep=,\r\n1.5,-2,3,4,-5",
                "sep=|\nx|y|z|yaw|pitch\n1.5|-2|3|4|-5",
                "Flight over the bay,,,,\n\n1.5,-2,3,4,-5",
                "Flight, take 2, by day\nx;y;z;yaw;pitch\n1,5;-2;3;4;-5",
                "1,5\t-2\t3\t4\t-5",
                "1,500;-2,0;3;4;-5",
                "note,x,y,z,yaw,pitch\n\"a, b; 1 2\",\"1,5\",-2,3,4,-5",
                "frame,pitch,yaw,z,y,x,note\n0,-5,4,3,-2,1.5,start",
                "X, Y, Z, Yaw, Pitch\r\n1.5, -2, 3, 4.0, -5,\r\n,,,,\r\n",
                "# a flight\n\"1.5\";\"-2\";\"3\";\"4\";\"-5\" # start",
                "x\ty\tz\tyaw\tpitch\n1.5\t-2\t3e0\t4\t-5"
            })
    void aPathIsReadAsPeopleSaveIt(String text) throws IOException {
        assertThat(Poses.read(write(text))).containsExactly(new Pose(new Vec(1.5, -2, 3), 4, -5));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "1,500;2;3",
                "1,5;2.5;3",
                "1.000,5 2 3",
                "1,2",
                "1,2,NaN",
                "1,2,1e99",
                "1,2,3,0.5",
                "#N/A,2,3",
                "\"1,000\",2,3",
                "1,,3,4"
            })
    void aBadPoseNamesItsLine(String line) throws IOException {
        Path file = write("1,2,3\n" + line);

        assertThatIOException().isThrownBy(() -> Poses.read(file)).withMessageStartingWith(file + ":2: ");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            x,y,z,Yaw (deg),pitch | 1: the column 'Yaw (deg)' has an unknown unit
            x,y,z,heading,pitch   | 2: the column 'heading' is unknown
            x,y,z,yaw,yaw         | 1: two columns are named yaw
            l00,200,300           | 1: a header must name the columns x, y and z
            frame,a,b,c,d         | 1: a header must name the columns x, y and z
            """)
    void aHeaderThatCouldBeMisreadIsRefused(String header, String message) throws IOException {
        Path file = write(header + "\n1,2,3,4,5");

        assertThatIOException().isThrownBy(() -> Poses.read(file)).withMessageStartingWith(file + ":" + message);
    }

    private Path write(String text) throws IOException {
        return Files.writeString(folder.resolve("input"), text);
    }
}
