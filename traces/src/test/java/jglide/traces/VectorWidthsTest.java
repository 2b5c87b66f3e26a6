package jglide.traces;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import jdk.incubator.vector.VectorShape;
import jglide.voodoo.raster.WarmUp;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The features pass on the compiled vector forms, at each width that this processor has. A JVM has only one width. */
class VectorWidthsTest {
    /** The narrower widths also go without AVX-512's masks and shifts, as on the processors that have no more. */
    @ParameterizedTest(name = "{0} bits")
    @CsvSource({"128, -XX:UseAVX=2", "256, -XX:UseAVX=2", "512, -XX:+TieredCompilation"})
    void everyVectorFormIsUsedAndDrawsTheFeatures(int bits, String option) throws IOException, InterruptedException {
        Process child = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-XX:+IgnoreUnrecognizedVMOptions",
                        option,
                        "-XX:MaxVectorSize=" + bits / Byte.SIZE,
                        "--add-modules=jdk.incubator.vector",
                        "--class-path=" + System.getProperty("java.class.path"),
                        VectorWidthsTest.class.getName(),
                        Integer.toString(
                                Math.min(bits, VectorShape.preferredShape().vectorBitSize())))
                .redirectErrorStream(true)
                .start();
        String output = child.inputReader().lines().reduce("", (all, line) -> all + line + "\n");
        assertThat(child.waitFor()).as(output).isZero();
    }

    /** Takes the width that the vectors must have. */
    public static void main(String[] arguments) throws IOException {
        WarmUp.PROCESS.await();
        assertThat(WarmUp.PROCESS.failed()).isEmpty();
        assertThat(Short.SIZE * WarmUp.PROCESS.kernels().vectorLanes()).isEqualTo(Integer.parseInt(arguments[0]));
        for (String name : ReferenceTracesTest.features()) {
            ReferenceTracesTest.assertPassesUnderBothProfiles("features/" + name);
        }
    }
}
