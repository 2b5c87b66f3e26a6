package jglide.tools.scenes.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.tools.scenes.crypt.Face;
import jglide.tools.scenes.pipeline.Camera;
import jglide.tools.scenes.pipeline.Vec;
import org.junit.jupiter.api.Test;

/** Compares the spans, in levels of 255, with light computed in doubles where each pixel's ray meets its polygon. */
class SpanErrorTest {
    private final DoubleStream.Builder atEnds = DoubleStream.builder(), everywhere = DoubleStream.builder();

    @Test
    void spansStayCloseToExactLight() {
        try (Device device = Device.open(DeviceOptions.defaults().withThreads(1));
                DungeonScene scene = new DungeonScene(device.glide(), 1)) {
            for (int frame = 0; frame < 1200; frame += 100) {
                compare(scene, frame);
            }
        }
        double[] ends = atEnds.build().sorted().toArray(),
                all = everywhere.build().sorted().toArray();

        assertThat(all.length).isGreaterThan(250_000);
        assertThat(ends[ends.length - 1]).as("the worst end of a span").isLessThan(1.5);
        assertThat(Arrays.stream(all).average().orElseThrow()).as("the mean").isLessThan(0.35);
        assertThat(all[all.length / 100 * 99]).as("the 99th percentile").isLessThan(1.5);
        assertThat(all[all.length - 1]).as("the worst pixel").isLessThan(35);
    }

    private void compare(DungeonScene scene, int frame) {
        Camera camera = new Camera(Dungeon.pose(frame));
        SpanShader shader = scene.gather(camera, frame);
        int[] levels = IntStream.range(0, 256).toArray();
        for (int y = 0; y < 480; y += 13) {
            scene.spans().shade(y, (run, row) -> {
                PolygonLight polygon = shader.polygon(run.tag);
                SpanShader.fill(polygon, run, row, levels);
                for (int x = run.from; x < run.to; x++) {
                    double error = Math.abs(row[x] - 255 * exact(polygon, camera, x, run.y));
                    everywhere.add(error);
                    if ((x - run.from) % 8 == 0 || x == run.to - 1) {
                        atEnds.add(error);
                    }
                }
            });
        }
    }

    private static double exact(PolygonLight polygon, Camera camera, int x, int y) {
        Face face = polygon.face();
        double perPixel = Camera.HALF_FIELD / 320;
        Vec ray = camera.right()
                .cross(camera.down())
                .plus(camera.right().times((x - 319.5) * perPixel))
                .plus(camera.down().times((y - 239.5) * perPixel));
        double depth = -face.heightOf(camera.eye()) / face.normal().dot(ray), sum = PolygonLight.AMBIENT;
        Vec point = camera.eye().plus(ray.times(depth));
        for (Light light : polygon.lights()) {
            Vec toLight = light.position().minus(point);
            sum += light.intensity()
                    * Math.max(0, 1 - toLight.length() / light.radius())
                    * face.normal().dot(toLight.unit());
        }
        return Math.min(1, sum) * PolygonLight.clearness(depth);
    }
}
