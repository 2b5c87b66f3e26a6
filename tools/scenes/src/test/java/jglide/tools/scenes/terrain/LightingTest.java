package jglide.tools.scenes.terrain;

import static jglide.tools.scenes.terrain.TerrainMap.SIDE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import jglide.tools.scenes.pipeline.Corner;
import jglide.tools.scenes.pipeline.Vec;
import org.junit.jupiter.api.Test;

/** From world inputs to vertex colours, with the figures that are published for the game's island by day. */
class LightingTest {
    private static final Vec FLAT = new Vec(0, -0.99609375, 0), MIDDLE = new Vec(32768, 0, 32768);

    /** The entry of the map's vertex 128, 128 when the camera is above it. */
    private static final int CENTRE = 16 * Grid.SIDE + 16;

    private final float[] heights = new float[SIDE * SIDE];
    private final byte[] cells = new byte[SIDE * SIDE];

    @Test
    void theIslandsAnglesGiveItsDirection() {
        Vec direction = Sunlight.of(island(Waves.NONE)).direction();

        assertThat(Sunlight.way(256, 512)).isEqualTo(new Vec(11313, 11313, 16000));
        assertThat(direction).isEqualTo(new Vec(0.499984324, 0.499984324, 0.707128882).stored());
    }

    @Test
    void negativeComponentsAreCutTowardsZeroAndAnglesWrap() {
        assertThat(Sunlight.way(-768, 2048 + 1536)).isEqualTo(new Vec(-11313, -11313, -16000));
    }

    @Test
    void flatGroundHasAShortNormalAndKeepsIt() {
        Grid grid = grid(Waves.NONE);

        assertThat(Normals.ofFace(new Vec(0, 0, 256), new Vec(256, 0, 256), new Vec(256, 0, 0))
                        .y())
                .isEqualTo(-1);
        assertThat(grid.normal(CENTRE).distance(FLAT)).isZero();
        assertThat(rgb(grid.corner(CENTRE))).containsOnly(190.99797f);
    }

    @Test
    void lightIsClampedAndNeverBelowTheAmbient() {
        Sunlight noon = new Sunlight(0x104080, 0xC8C8C8, new Vec(0, 5, 0));

        assertThat(rgb(noon.light(new Vec(0, -1, 0), new Corner()))).containsExactly(216, 255, 255);
        assertThat(rgb(noon.light(new Vec(0, 1, 0), new Corner()))).containsExactly(16, 64, 128);
        assertThat(rgb(new Sunlight(0x104080, 0xC8C8C8, new Vec(0, 0, 0)).light(FLAT, new Corner())))
                .containsExactly(16, 64, 128);
    }

    @Test
    void theReciprocalRootIsTheTrueOneWithArgumentAndResultCutToSevenBits() {
        Random random = new Random(1);
        for (int i = 0; i < 20_000; i++) {
            float value = Math.scalb(random.nextFloat(1, 2), random.nextInt(-40, 60));

            assertThat(Normals.reciprocalRoot(value)).as("of %s", value).isEqualTo(cut((float)
                    (1 / Math.sqrt(cut(value)))));
        }
    }

    @Test
    void aPeakTiltsTheSixVerticesThatShareATriangleWithIt() {
        heights[128 * SIDE + 128] = 100;

        Grid grid = grid(Waves.NONE);

        assertThat(tiltedAroundCentre(grid)).containsExactly("-1,1", "0,1", "-1,0", "1,0", "0,-1", "1,-1");
        assertThat(grid.normal(CENTRE + Grid.PLUS_X).x()).isPositive();
        assertThat(grid.normal(CENTRE + Grid.PLUS_Z).z()).isPositive();
    }

    @Test
    void aSteepTriangleWeighsNoMoreThanAFlatOne() {
        heights[128 * SIDE + 128] = 1e5f;

        // Four flat faces, and two upright ones that face +X and -Z, add up to (1, -4, -1).
        Vec normal = grid(Waves.NONE).normal(CENTRE + Grid.PLUS_X - Grid.PLUS_Z);

        assertThat(normal.distance(new Vec(1, -4, -1).unit())).isCloseTo(0, within(0.01));
    }

    @Test
    void wavesLeaveOneDiagonalStale() {
        Arrays.fill(cells, (byte) 1);
        for (int cell : new int[] {0, -1, -SIDE, -SIDE - 1}) {
            cells[128 * SIDE + 128 + cell] = 30;
        }
        Grid grid = grid(new Waves(100, 512, 7));

        grid.wave(2);

        assertThat(grid.position(CENTRE).y()).isEqualTo(-150);
        assertThat(tiltedAroundCentre(grid)).containsExactly("-1,1", "0,1", "-1,0", "1,0", "0,-1");
        assertThat(rgb(grid.corner(CENTRE + Grid.PLUS_X - Grid.PLUS_Z))).containsOnly(190.99797f);
        assertThat(grid.corner(CENTRE + Grid.PLUS_X).r).isLessThan(190);
    }

    @Test
    void thePhaseGrowsWithTheSquaredDistanceFromTheMiddle() {
        // 25 * 20 + 3 * 4 is a quarter turn.
        assertThat(new Waves(40, 4, 20).y(-8, 131, 124, 3)).isCloseTo(-28, within(1e-4f));
    }

    @Test
    void theGridIsRebuiltWhenTheNearestVertexChangesWithTiesToEven() {
        Grid grid = grid(Waves.NONE);

        assertThat(grid.follow(MIDDLE.plus(new Vec(128, 0, -128)))).isFalse();
        assertThat(grid.follow(MIDDLE.plus(new Vec(129, 0, 0)))).isTrue();
        assertThat(grid.column(CENTRE)).isEqualTo(129);
        assertThat(grid.follow(MIDDLE.plus(new Vec(384, 0, 256)))).isTrue();
        assertThat(List.of(grid.column(CENTRE), grid.row(CENTRE))).containsExactly(130, 127);
    }

    private Grid grid(Waves waves) {
        Grid grid = new Grid(new TerrainMap(heights, cells), island(waves));
        grid.follow(MIDDLE);
        return grid;
    }

    /** Returns the steps in X and Z to the vertices near the centre whose normals lean. */
    private static List<String> tiltedAroundCentre(Grid grid) {
        List<String> tilted = new ArrayList<>();
        for (int z = 2; z >= -2; z--) {
            for (int x = -2; x <= 2; x++) {
                Vec normal = grid.normal(CENTRE + x * Grid.PLUS_X + z * Grid.PLUS_Z);
                if (normal.x() != 0 || normal.z() != 0) {
                    tilted.add(x + "," + z);
                }
            }
        }
        return tilted;
    }

    private static World island(Waves waves) {
        return new World(0x404040, 0xFFFFFF, 256, 512, 0xC8BEFA, -3500, waves);
    }

    private static float[] rgb(Corner corner) {
        return new float[] {corner.r, corner.g, corner.b};
    }

    private static float cut(float value) {
        return Float.intBitsToFloat(Float.floatToIntBits(value) & 0xFFFF0000);
    }
}
