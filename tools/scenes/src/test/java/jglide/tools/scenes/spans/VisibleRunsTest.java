package jglide.tools.scenes.spans;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class VisibleRunsTest {
    private final Random random = new Random(1);

    @Test
    void runsAgreeWithADepthForEachPixel() {
        VisibleRuns runs = new VisibleRuns();
        runs.clear();
        for (int y = 0, owner = 1; y < 100; y++) {
            double[] nearest = new double[640];
            int[] expected = new int[640], found = new int[640];
            for (int i = 0; i < 50; i++, owner++) {
                double origin = random.nextDouble(0.4, 1), stepX = random.nextDouble(-0.0005, 0.0005);
                double stepY = random.nextDouble(0.001);
                int from = random.nextInt(640), to = random.nextInt(from, 640) + 1;
                double oow = random.nextDouble();
                boolean covered = Arrays.stream(nearest, from, to).allMatch(pixel -> pixel > oow);
                assertThat(runs.isNearer(y, from, to, oow)).isEqualTo(covered);

                runs.declare(owner, origin, stepX, stepY);
                runs.insert(y, from, to, owner);
                for (int x = from; x < to; x++) {
                    double depth = origin + stepY * y + stepX * x;
                    if (depth > nearest[x]) {
                        nearest[x] = depth;
                        expected[x] = owner;
                    }
                }
            }
            for (int index = 0; index < runs.count(y); index++) {
                Arrays.fill(found, index == 0 ? 0 : runs.end(y, index - 1), runs.end(y, index), runs.owner(y, index));
            }
            assertThat(found).isEqualTo(expected);
        }
    }
}
