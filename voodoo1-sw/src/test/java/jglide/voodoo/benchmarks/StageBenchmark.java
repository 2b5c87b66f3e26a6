package jglide.voodoo.benchmarks;

import static jglide.voodoo.raster.batch.Vectors.SHORTS;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import jglide.voodoo.raster.RandomTriangles;
import jglide.voodoo.raster.WarmUp;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.batch.Stage;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times one stage, plain or in its vector form, on a batch that the pipeline has filled. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class StageBenchmark {
    /** The stages that have a vector form, and do the same work when they are run again. */
    @Param({
        "Iterate",
        "IterateColor",
        "FloatW",
        "DepthTest",
        "ChooseLevel",
        "PerspectiveDivide",
        "TexelAddress",
        "Sample",
        "Combine",
        "Scale",
        "Interpolate",
        "FogEntry",
        "ReadBuffer",
        "Widen",
        "AlphaBlend",
        "Dither",
        "WriteBuffer"
    })
    public String stage;

    @Param({"false", "true"})
    public boolean vectors;

    private Kernel kernel;
    private Batch batch;

    @Setup
    public void fillABatch() {
        WarmUp.PROCESS.await();
        RandomTriangles triangles = new RandomTriangles(new Kernels() {
            @Override
            public Kernel of(Stage next) {
                return full -> runOrStop(next, full);
            }

            @Override
            public int vectorLanes() {
                return SHORTS.length();
            }
        });
        assertThatThrownBy(
                        () -> LongStream.range(0, 100L * RandomTriangles.STATES).forEach(triangles::draw))
                .hasCauseInstanceOf(CancellationException.class);
    }

    /** Lets the stages before ours fill a batch, and then stops the pipeline. */
    private void runOrStop(Stage next, Batch full) {
        if (next.getClass().getSimpleName().equals(stage)
                && Math.abs(full.lanes - Batch.FULL_LANES) < 100
                && full.segments > 2) {
            batch = full;
            kernel = vectors ? next.vectorForm() : next;
            throw new CancellationException();
        }
        next.run(full);
    }

    /** The score is for about {@link Batch#FULL_LANES} fragments. */
    @Benchmark
    public void batch() {
        kernel.run(batch);
    }
}
