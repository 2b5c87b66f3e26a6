package jglide.tools.scenes.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import jglide.tools.scenes.crypt.Face;
import jglide.tools.scenes.crypt.Stone;
import jglide.tools.scenes.pipeline.Vec;
import org.junit.jupiter.api.Test;

class LightTest {
    /** A strip of floor, whose bounding sphere is far larger than it. */
    private static final Face STRIP = new Face(
            Stone.FLOOR,
            new Vec(0, -1, 0),
            List.of(new Vec(-500, 0, 0), new Vec(500, 0, 0), new Vec(500, 0, 10), new Vec(-500, 0, 10)));

    @Test
    void threeTorchesInARowBecomeOneLightAtTheMiddleOne() {
        List<Light> row = List.of(torch(0, -190, 7), torch(200, -190, 7), torch(100, -190, 7));

        assertThat(Light.merged(row)).containsExactly(new Light(new Vec(100, -190, 7), 500, 1));
    }

    @Test
    void lightsAtAnotherHeightOrFarApartStayApart() {
        List<Light> lights = List.of(torch(0, -190, 0), torch(0, -230, 0), torch(300, -190, 0));

        assertThat(Light.merged(lights)).isEqualTo(lights);
    }

    @Test
    void aLightBehindAPolygonIsCulled() {
        Light above = torch(0, -5, 5);

        assertThat(Light.strongestOn(STRIP, List.of(torch(0, 5, 5), above))).containsExactly(above);
    }

    @Test
    void theTrueDistanceCullsWhatTheSphereAndThePlaneLetThrough() {
        Light beside = torch(0, -10, 420), offTheCorner = torch(800, -10, 300), near = torch(0, -10, 400);

        assertThat(List.of(beside, offTheCorner))
                .allMatch(light -> light.reach().overlaps(STRIP.bounds()));
        assertThat(Light.strongestOn(STRIP, List.of(beside, offTheCorner, near)))
                .containsExactly(near);
    }

    @Test
    void theFourStrongestAreKept() {
        Light farButBright = new Light(new Vec(0, -300, 0), 400, 8);
        List<Light> lights = List.of(
                torch(0, -200, 0),
                torch(0, -50, 0),
                torch(0, -250, 0),
                farButBright,
                torch(0, -150, 0),
                torch(0, -100, 0));

        assertThat(Light.strongestOn(STRIP, lights))
                .containsExactly(farButBright, torch(0, -50, 0), torch(0, -100, 0), torch(0, -150, 0));
    }

    @Test
    void aMeshIsGivenTheFixedLightsThatReachItAndFewOthers() {
        Dungeon dungeon = new Dungeon(1);
        List<Light> all =
                Light.merged(dungeon.flames().stream().map(Dungeon.Flame::light).toList());

        assertThat(all.size()).isLessThan(dungeon.flames().size() / 2);
        for (Dungeon.Mesh mesh : dungeon.meshes()) {
            assertThat(mesh.lights().size()).isLessThan(all.size() / 2);
            for (Surface surface : mesh.surfaces()) {
                Light lantern = new Light(mesh.bounds().centre(), 620, 0.5);
                List<Light> withLantern = new ArrayList<>(all);
                withLantern.add(lantern);
                assertThat(Set.copyOf(surface.lightWith(lantern).lights()))
                        .isEqualTo(Set.copyOf(Light.strongestOn(surface.face(), withLantern)));
            }
        }
    }

    private static Light torch(double x, double y, double z) {
        return new Light(new Vec(x, y, z), 400, 1);
    }
}
