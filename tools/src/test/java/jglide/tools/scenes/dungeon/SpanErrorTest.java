package jglide.tools.scenes.dungeon;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.DoubleStream;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.api.Vertex;
import jglide.tools.scenes.crypt.Face;
import jglide.tools.scenes.pipeline.Camera;
import jglide.tools.scenes.pipeline.Vec;
import jglide.traces.ForwardingGlide;
import org.junit.jupiter.api.Test;

/** Compares the spans, in levels of 255, with light computed in doubles where each pixel's ray meets its polygon. */
class SpanErrorTest {
    private final DoubleStream.Builder atEnds = DoubleStream.builder(), everywhere = DoubleStream.builder();

    @Test
    void spansStayCloseToExactLight() {
        try (Device device = Device.open(DeviceOptions.defaults().withThreads(1));
                DungeonScene scene = new DungeonScene(withoutPixels(device.glide()), 1)) {
            for (int frame = 0; frame < 1200; frame += 100) {
                scene.draw(frame);
                compare(scene, new Camera(Dungeon.pose(frame)));
            }
        }
        double[] ends = atEnds.build().sorted().toArray(),
                all = everywhere.build().sorted().toArray();

        assertThat(all.length).isGreaterThan(250_000);
        assertThat(ends[ends.length - 1]).as("the worst end of a span").isLessThan(2.5);
        assertThat(Arrays.stream(all).average().orElseThrow()).as("the mean").isLessThan(0.35);
        assertThat(all[all.length / 100 * 99]).as("the 99th percentile").isLessThan(1.5);
        assertThat(all[all.length - 1]).as("the worst pixel").isLessThan(50);
    }

    private static Glide withoutPixels(Glide glide) {
        return new ForwardingGlide(glide) {
            @Override
            public void grDrawTriangle(Vertex a, Vertex b, Vertex c) {}

            @Override
            public void lfbStore(int x, int y, byte[] data) {}
        };
    }

    private void compare(DungeonScene scene, Camera camera) {
        SpanShader shader = scene.shader();
        for (int y = 0; y < 480; y += 13) {
            scene.spans().shade(y, (triangle, line, from, to, row) -> {
                shader.levels(triangle, line, from, to, row);
                for (int x = from; x < to; x++) {
                    double error = Math.abs(row[x] - 255 * exact(shader.polygon(triangle.tag()), camera, x, line));
                    everywhere.add(error);
                    if ((x - from) % 8 == 0 || x == to - 1) {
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
