package jglide.voodoo.raster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.HashSet;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.LongStream;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.batch.Stage;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The vector forms draw what the plain loops do. {@code -Djglide.rounds=N} runs N times as many states. */
class VectorFormsTest {
    private static final int ROUNDS = Integer.getInteger("jglide.rounds", 1);

    @Test
    void theCompiledVectorFormsDrawTheSame() {
        WarmUp.PROCESS.await();
        assertDrawsAsPlain(WarmUp.PROCESS.kernels(), 0, 100 * ROUNDS * RandomTriangles.STATES);
    }

    /** They take over one by one. */
    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4})
    void anyMixtureWithPlainLoopsDrawsTheSame(int seed) {
        SplittableRandom random = new SplittableRandom(seed);
        assertDrawsAsPlain(new VectorKernels(_ -> random.nextBoolean()), 1000 * seed, ROUNDS * RandomTriangles.STATES);
    }

    @Test
    void theTrainingSceneMeetsEveryVectorForm() {
        Set<Class<?>> trained = new HashSet<>(), used = new HashSet<>();
        new TrainingScene(noting(trained)).draw();
        try (RandomTriangles triangles = new RandomTriangles(noting(used))) {

            LongStream.range(0, 4 * RandomTriangles.STATES).forEach(triangles::draw);
        }
        assertThat(trained).isEqualTo(used);
    }

    private static Kernels noting(Set<Class<?>> withVectorForm) {
        return stage -> {
            if (!(stage.vectorForm() instanceof Stage)) {
                withVectorForm.add(stage.getClass());
            }
            return stage;
        };
    }

    private static void assertDrawsAsPlain(Kernels kernels, int firstSeed, int seeds) {
        try (RandomTriangles plain = new RandomTriangles(Kernels.PLAIN);
                RandomTriangles other = new RandomTriangles(kernels)) {
            for (int seed = firstSeed; seed < firstSeed + seeds; seed++) {
                plain.draw(seed);
                other.draw(seed);
                assertThat(Arrays.mismatch(other.memory, plain.memory))
                        .as("first wrong pixel of seed %d", seed)
                        .isEqualTo(-1);
            }
        }
    }
}
