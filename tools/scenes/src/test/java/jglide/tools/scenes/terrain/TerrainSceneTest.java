package jglide.tools.scenes.terrain;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.api.Vertex;
import jglide.tools.scenes.pipeline.Pose;
import jglide.tools.scenes.pipeline.Vec;
import jglide.traces.ForwardingGlide;
import org.junit.jupiter.api.Test;

/** What reaches Glide. */
class TerrainSceneTest {
    private static final class Spy extends ForwardingGlide {
        final List<byte[]> fogTables = new ArrayList<>();
        final List<Vertex> ground = new ArrayList<>();

        Spy(Glide target) {
            super(target);
        }

        @Override
        public void grFogTable(byte[] table) {
            fogTables.add(table.clone());
        }

        @Override
        public void grDrawTriangle(Vertex a, Vertex b, Vertex c) {
            if (fogTables.size() == 2) {
                List.of(a, b, c).forEach(vertex -> ground.add(new Vertex().set(vertex)));
            }
        }
    }

    @Test
    void theSkysFogComesFirstAndThenTheGrounds() {
        List<byte[]> tables = lookDown(0).fogTables;

        assertThat(Arrays.copyOfRange(tables.get(0), 32, 36)).containsExactly(0, 8, 16, 24);
        assertThat(Arrays.copyOfRange(tables.get(0), 62, 64)).containsExactly(240, 255);
        assertThat(Arrays.copyOfRange(tables.get(1), 32, 49))
                .containsExactly(0, 1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 22, 38, 76, 136, 196, 255);
        assertThat(Arrays.copyOfRange(tables.get(1), 62, 64)).containsExactly(255, 0);
    }

    @Test
    void eachTurnGivesACornerTheCoordinatesOfTheNext() {
        List<String> unturned = List.of("1,1", "254,1", "254,254", "1,254");
        for (int turns = 0; turns < 4; turns++) {
            List<String> expected = new ArrayList<>(unturned);
            Collections.rotate(expected, -turns);

            // Seen from above, with +Z up the window, one whole cell lies in the middle.
            List<Vertex> ground = lookDown(turns).ground;
            List<String> cell = new ArrayList<>();
            for (int i = 0; i < ground.size(); i += 3) {
                List<Vertex> triangle = ground.subList(i, i + 3);
                if (triangle.stream().allMatch(v -> Math.abs(v.x - 786752) < 210 && Math.abs(v.y - 786672) < 210)) {
                    triangle.forEach(v -> cell.add(Math.round(v.sow0 / v.oow) + "," + Math.round(v.tow0 / v.oow)));
                }
            }

            assertThat(cell)
                    .isEqualTo(List.of(0, 1, 2, 0, 2, 3).stream()
                            .map(expected::get)
                            .toList());
        }
    }

    @Test
    void generatedTilesFitOnePalette() {
        assertThat(Landscape.tiles(1).stream()
                        .flatMapToInt(Arrays::stream)
                        .distinct()
                        .count())
                .isBetween(100L, 256L);
    }

    private static Spy lookDown(int turns) {
        byte[] cells = new byte[256 * 256];
        Arrays.fill(cells, (byte) (64 * turns));
        Pose above = new Pose(new Vec(32768 + 128, -256, 32768 + 128), 0, 512);
        Terrain flat = new Terrain(
                new TerrainMap(new float[cells.length], cells),
                List.of(new int[64 * 64]),
                new int[256 * 256],
                World.DEFAULTS,
                _ -> above);
        try (Device device = Device.open(DeviceOptions.defaults().withThreads(1))) {
            Spy spy = new Spy(device.glide());
            try (TerrainScene scene = new TerrainScene(spy, flat)) {
                scene.draw(0);
            }
            return spy;
        }
    }
}
