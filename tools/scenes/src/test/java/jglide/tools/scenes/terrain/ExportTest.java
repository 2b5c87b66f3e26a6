package jglide.tools.scenes.terrain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import jglide.tools.scenes.pipeline.Vec;
import jglide.tools.scenes.terrain.Export.Taps;
import org.junit.jupiter.api.Test;

class ExportTest {
    @Test
    void positionsAndDirectionsChangeAxes() {
        Vec exported = Export.position(new Vec(TerrainMap.x(5), -400, TerrainMap.z(10)));

        assertThat(exported.distance(new Vec(-64, 20, -128))).isCloseTo(0, within(1e-9));
        assertThat(Export.direction(new Vec(1, 2, 3))).isEqualTo(new Vec(-1, -2, 3));
    }

    @Test
    void aTilesEndsFallWhereTheChipPutsThem() {
        assertThat(Export.tapsOfFixed(1 << 18)).isEqualTo(new Taps(-1, 12)).isEqualTo(Export.taps(1 / 256.0));
        assertThat(Export.tapsOfFixed(254 << 18)).isEqualTo(new Taps(63, 0));
        assertThat(Export.tapsOfFixed((254 << 18) - 1)).isEqualTo(new Taps(62, 15));
    }

    @Test
    void filteringRoundsDownAtEachStage() {
        int[] tile = new int[64 * 64];
        tile[1] = 0x010305;
        tile[64] = 0x010305;
        tile[65] = 0x020406;

        assertThat(Export.filter(tile, new Taps(0, 8), new Taps(0, 8))).isEqualTo(0x000203);
    }

    @Test
    void aFlippedTileGivesTheSameColours() {
        Random random = new Random(1);
        int[] tile = random.ints(64 * 64, 0, 1 << 24).toArray(), flipped = new int[tile.length];
        Arrays.setAll(flipped, i -> tile[(63 - i / 64) * 64 + i % 64]);
        for (int i = 0; i < 5000; i++) {
            // One in eight is an exact multiple of a sixteenth of a texel.
            double u = random.nextInt(8192) / 8192.0, v = random.nextInt(8192) / 8192.0;

            assertThat(Export.filter(flipped, Export.taps(u), Export.flippedTaps(1 - v)))
                    .as("at %s, %s", u, v)
                    .isEqualTo(Export.filter(tile, Export.taps(u), Export.taps(v)));
        }
    }
}
