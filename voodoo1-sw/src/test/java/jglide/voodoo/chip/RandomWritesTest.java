package jglide.voodoo.chip;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import jglide.api.Board;
import jglide.api.DeviceOptions;
import jglide.api.Profile;
import jglide.voodoo.Host;
import jglide.voodoo.raster.VectorKernels;
import jglide.voodoo.raster.batch.Kernels;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Properties of the chip under seeded random writes. {@code -Djglide.rounds=N} runs N times as many. */
class RandomWritesTest {
    private static final int ROUNDS = Integer.getInteger("jglide.rounds", 1);
    private static final Board BOARD = new Board(2, 2, 1);

    @ParameterizedTest
    @EnumSource(Profile.class)
    void vectorFormsGiveThePixelsOfThePlainStages(Profile profile) {
        try (Chip plain = chip(profile, 1, Kernels.PLAIN);
                Chip vectors = chip(profile, 1, new VectorKernels(_ -> true))) {
            assertAlike(plain, vectors, profile.toString().hashCode(), 250 * ROUNDS, 1, 0);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 8})
    void threadsGiveThePixelsOfOne(int threads) {
        try (Chip alone = chip(Profile.VOODOO1, 1, Kernels.PLAIN);
                Chip shared = chip(Profile.VOODOO1, threads, Kernels.PLAIN)) {
            assertAlike(alone, shared, threads, 8 * ROUNDS, 150, 0);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void aScaledPictureDependsOnNeitherThreadsNorVectors(int scale) {
        try (Chip plain = chip(Profile.VOODOO1, 1, scale, Kernels.PLAIN);
                Chip fast = chip(Profile.VOODOO1, 3, scale, new VectorKernels(_ -> true))) {
            assertAlike(plain, fast, scale, 12 * ROUNDS, 4, 0);
            assertAlike(plain, fast, -scale, 6 * ROUNDS, 2, 300);
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3})
    void aScaleChangesNothingThatASaveStateHolds(int scale) throws IOException {
        try (Chip usual = chip(Profile.VOODOO1, 1, Kernels.PLAIN);
                Chip scaled = chip(Profile.VOODOO1, 2, scale, Kernels.PLAIN)) {
            for (Chip chip : List.of(usual, scaled)) {
                RandomWrites writer = new RandomWrites(scale, chip);
                writer.open();
                for (int i = 0; i < 100 * ROUNDS; i++) {
                    writer.drawing();
                    writer.nonsense();
                }
            }
            assertThat(Arrays.mismatch(save(usual), save(scaled))).isEqualTo(-1);
        }
    }

    @Test
    void nonsenseThrowsNothingAndIsRepeatable() {
        try (Chip alone = chip(Profile.DOSBOX_X, 1, Kernels.PLAIN);
                Chip shared = chip(Profile.DOSBOX_X, 3, Kernels.PLAIN)) {
            for (int seed = 0; seed < 8 * ROUNDS; seed++) {
                alone.reset();
                shared.reset();
                assertAlike(alone, shared, seed, 6, 5, 300);
            }
        }
    }

    @Test
    void aRestoredChipDrawsOnLikeTheSavedOne() throws IOException {
        try (Chip saved = chip(Profile.VOODOO1, 2, Kernels.PLAIN);
                Chip restored = chip(Profile.VOODOO1, 1, Kernels.PLAIN)) {
            RandomWrites before = new RandomWrites(1, saved);
            before.open();
            new RandomWrites(2, restored).open();
            for (int i = 0; i < 100; i++) {
                before.drawing();
            }
            restored.restore(new DataInputStream(new ByteArrayInputStream(save(saved))));
            RandomWrites first = new RandomWrites(3, saved), second = new RandomWrites(3, restored);
            for (int i = 0; i < 100; i++) {
                first.drawing();
                second.drawing();
                assertThat(Screens.fingerprint(restored)).as("step %d", i).isEqualTo(Screens.fingerprint(saved));
            }
        }
    }

    private static byte[] save(Chip chip) throws IOException {
        ByteArrayOutputStream state = new ByteArrayOutputStream();
        chip.save(new DataOutputStream(state));
        return state.toByteArray();
    }

    private static Chip chip(Profile profile, int threads, Kernels kernels) {
        return chip(profile, threads, 1, kernels);
    }

    private static Chip chip(Profile profile, int threads, int scale, Kernels kernels) {
        Chip chip = new Chip(new DeviceOptions(BOARD, profile, threads, scale), new Host() {});
        chip.view(profile).useKernels(kernels);
        return chip;
    }

    private static void assertAlike(Chip expected, Chip actual, long seed, int steps, int drawings, int nonsense) {
        List<RandomWrites> writers = List.of(new RandomWrites(seed, expected), new RandomWrites(seed, actual));
        writers.forEach(RandomWrites::open);
        for (int step = 0; step < steps; step++) {
            for (RandomWrites writer : writers) {
                for (int i = 0; i < drawings; i++) {
                    writer.drawing();
                    for (int j = 0; j < nonsense; j++) {
                        writer.nonsense();
                    }
                }
            }
            assertThat(Screens.fingerprint(actual))
                    .as("seed %d, step %d", seed, step)
                    .isEqualTo(Screens.fingerprint(expected));
        }
    }
}
