package jglide.tools.scenes.pipeline;

import static jglide.tools.scenes.pipeline.GeometryPipeline.BIAS;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import jglide.api.Vertex;
import org.junit.jupiter.api.Test;

class GeometryPipelineTest {
    private final GeometryPipeline pipeline = new GeometryPipeline(7, 3800);

    @Test
    void cornersOnPlanesAreInside() {
        add(-7, -7, 7, 0);
        add(3800, 0, 3800, 0);
        add(0, 100, 100, 0);

        assertThat(draw()).extracting(vertex -> vertex.x - BIAS).containsExactly(0f, 640f, 320f);
    }

    @Test
    void clippingMixesColourWithoutPerspectiveAndGivesAFan() {
        add(0, 0, 107, 200);
        add(0, 0, -93, 100);
        add(2, 2, 107, 200);

        List<Vertex> fan = draw();

        assertThat(fan).extracting(vertex -> vertex.r).containsExactly(200f, 150f, 150f, 200f, 150f, 200f);
        assertThat(fan.get(1).oow).isEqualTo(1f / 7);
        assertThat(fan.get(1).sow0).isEqualTo(150 * (1f / 7));
    }

    @Test
    void theLeftPlaneCutsBeforeTheTop() {
        add(0, 0, 100, 0);
        add(-200, 0, 100, 0);
        add(0, -200, 100, 0);

        assertThat(draw())
                .extracting(vertex -> (int) (vertex.x - BIAS) + "," + (int) (vertex.y - BIAS))
                .startsWith("320,240", "0,240", "0,0")
                .endsWith("320,0");
    }

    @Test
    void xIsRoundedTwiceAndYOnce() {
        // Each lands a hair above a tie between two sixteenths, which a float of that size cannot hold.
        Corner corner = new Corner();
        corner.z = 1;
        corner.x = Math.nextUp(Math.nextUp(1f / 32 / 320));
        corner.y = Math.nextUp(Math.nextUp(1f / 32 / 240));

        Vertex vertex = GeometryPipeline.project(corner, new Vertex());

        assertThat(vertex.x - BIAS).isEqualTo(320);
        assertThat(vertex.y - BIAS).isEqualTo(240.0625f);
    }

    @Test
    void whateverSurvivesIsInsideTheWindowAndTheDepthRange() {
        Random random = new Random(1);
        int survivors = 0;
        for (int i = 0; i < 5000; i++) {
            for (int corner = 0; corner < 3; corner++) {
                add(random.nextFloat(-5e3f, 5e3f), random.nextFloat(-5e3f, 5e3f), random.nextFloat(-2e3f, 5e3f), 0);
            }
            for (Vertex vertex : draw()) {
                assertThat(vertex.x - BIAS).as("triangle %d", i).isBetween(0f, 640f);
                assertThat(vertex.y - BIAS).as("triangle %d", i).isBetween(0f, 480f);
                assertThat(1 / vertex.oow).as("triangle %d", i).isBetween(6.999f, 3800.01f);
                survivors++;
            }
        }
        assertThat(survivors).isGreaterThan(5000);
    }

    @Test
    void theCameraHasTheGamesFieldOfView() {
        Camera east = new Camera(new Pose(new Vec(10, 20, 30), 512, 0));

        Corner corner = east.transform(new Vec(1010, 20 + 591, 30 - 788), new Corner());

        assertThat(new float[] {corner.x, corner.y, corner.z})
                .containsExactly(new float[] {1000, 1000, 1000}, within(0.001f));
    }

    @Test
    void aPathTurnsTheShorterWayAndStopsAtItsEnd() {
        Pose first = new Pose(new Vec(0, 0, 0), 2000, 0), last = new Pose(new Vec(8, -4, 0), 48, -20);

        CameraPath path = CameraPath.through(List.of(first, last), 5);

        assertThat(path.at(2)).isEqualTo(new Pose(new Vec(4, -2, 0), 2048, -10));
        assertThat(List.of(path.at(0), path.at(4), path.at(9))).containsExactly(first, last, last);
    }

    private void add(float x, float y, float z, float value) {
        Corner corner = pipeline.corner().color(value, 0, 0).texel(value, 0);
        corner.x = x;
        corner.y = y;
        corner.z = z;
    }

    private List<Vertex> draw() {
        List<Vertex> vertices = new ArrayList<>();
        pipeline.draw((a, b, c) -> List.of(a, b, c).forEach(vertex -> vertices.add(new Vertex().set(vertex))));
        return vertices;
    }
}
