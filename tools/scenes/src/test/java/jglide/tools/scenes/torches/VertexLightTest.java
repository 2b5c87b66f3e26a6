package jglide.tools.scenes.torches;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import jglide.tools.scenes.crypt.Face;
import jglide.tools.scenes.crypt.Stone;
import jglide.tools.scenes.pipeline.Corner;
import jglide.tools.scenes.pipeline.Vec;
import org.junit.jupiter.api.Test;

class VertexLightTest {
    private static final Face FLOOR = new Face(
            Stone.FLOOR,
            new Vec(0, -1, 0),
            List.of(new Vec(0, 0, 0), new Vec(512, 0, 0), new Vec(512, 0, 512), new Vec(0, 0, 512)));

    @Test
    void aVertexHasItsAmbientPlusEachLightUpTo255() {
        LitMesh mesh = new LitMesh(List.of(FLOOR), (position, _) -> new Vec(10, 20, 30 + position.x()));
        PointLight red = new PointLight(new Vec(0, -100, 0), new Vec(200, 0, 0), 200);
        PointLight below = new PointLight(new Vec(0, 100, 0), new Vec(40, 4000, 0), 200);

        mesh.light(List.of(red, below), false);

        assertThat(mesh.vertices())
                .extracting(vertex -> List.of(vertex.r, vertex.g, vertex.b))
                .containsOnly(List.of(70f, 255f, 30f), List.of(10f, 20f, 30f), List.of(10f, 20f, 255f));
    }

    @Test
    void dicedPolygonsShareTheirVertices() {
        List<Face> pieces = FLOOR.diced(64);

        assertThat(pieces).hasSize(64).allMatch(piece -> piece.area() == 64 * 64);
        assertThat(new LitMesh(pieces, (_, normal) -> normal).vertices()).hasSize(81);
    }

    @Test
    void aLightOverALargePolygonIsMissedUnlessCorrected() {
        assertThat(brightest(512, 40, false)).isZero();
        assertThat(brightest(512, 40, true)).isGreaterThan(brightest(512, 150, true));
        assertThat(brightest(512, 150, true)).isGreaterThan(20);
    }

    @Test
    void theCorrectionLeavesSmallPolygonsAlone() {
        assertThat(brightest(32, 40, true)).isGreaterThan(150).isCloseTo(brightest(32, 40, false), within(1.0));
    }

    @Test
    void theTableGivesBackAColourToWithinItsLevels() {
        HsbTable table = new HsbTable();
        Random random = new Random(1);
        for (int i = 0; i < 5000; i++) {
            int rgb = random.nextInt(1 << 24);
            Corner corner = new Corner().color(rgb >> 16, rgb >> 8 & 0xFF, rgb & 0xFF);

            HsbTable.toLevels(corner);
            int found = table.color(Math.round(corner.r), Math.round(corner.g), Math.round(corner.b));

            for (int shift = 0; shift < 24; shift += 8) {
                assertThat(found >> shift & 0xFF).as("%06x", rgb).isCloseTo(rgb >> shift & 0xFF, within(22));
            }
        }
    }

    @Test
    void huesMeetAcrossRed() {
        assertThat(HsbTable.hueNear(62, 1)).isEqualTo(-2);
        assertThat(new HsbTable().color(-64, 15, 63)).isEqualTo(0xFF0000);
    }

    private static double brightest(int polygonSize, double height, boolean correct) {
        LitMesh mesh = new LitMesh(FLOOR.diced(polygonSize), (_, _) -> new Vec(0, 0, 0));
        mesh.light(List.of(new PointLight(new Vec(256, -height, 256), new Vec(255, 0, 0), 350)), correct);
        return mesh.vertices().stream().mapToDouble(vertex -> vertex.r).max().orElseThrow();
    }
}
