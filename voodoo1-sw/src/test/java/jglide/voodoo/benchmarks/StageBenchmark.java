package jglide.voodoo.benchmarks;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.stream.LongStream;
import jglide.voodoo.raster.Acceleration;
import jglide.voodoo.raster.Exercise;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.raster.stage.Stage;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OperationsPerInvocation;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;

/** Times one stage, plain or as its twin, on a batch that the pipeline has filled. */
@State(Scope.Thread)
@OutputTimeUnit(TimeUnit.NANOSECONDS)
public class StageBenchmark {
    /** The stages that have a twin, and do the same work when they are run again. */
    @Param({
        "PLACE",
        "ITERATE_Z",
        "FLOAT_W",
        "DEPTH_TEST",
        "PERSPECTIVE",
        "FIXED_ADDRESS",
        "MIPMAP_ADDRESS",
        "SAMPLE",
        "ITERATE_COLOR",
        "COMBINE",
        "SCALE",
        "INTERPOLATE",
        "FOG_ENTRIES",
        "READ",
        "WIDEN",
        "DITHER",
        "WRITE"
    })
    public Operation operation;

    @Param({"false", "true"})
    public boolean twin;

    private Stage stage;
    private Batch batch;
    private Step step;

    /** Lets the stages before ours fill a batch, and then stops the pipeline. */
    private final class Trap extends Stage {
        @Override
        public void run(Batch full, Step reached) {
            if (full.chunkCount > Batch.MAX_CHUNKS - 8 && full.segments > 2) {
                batch = full;
                step = reached;
                throw new CancellationException();
            }
            stage.run(full, reached);
        }
    }

    @Setup
    public void fillABatch() {
        Stage[] stages = twin ? Acceleration.twins() : Operation.plainStages();
        stage = stages[operation.index()];
        stages[operation.index()] = new Trap();
        Exercise exercise = new Exercise(stages);
        assertThatThrownBy(() -> LongStream.range(0, 100L * Exercise.STATES).forEach(exercise::draw))
                .hasCauseInstanceOf(CancellationException.class);
    }

    /** The score is for a chunk. */
    @Benchmark
    @OperationsPerInvocation(Batch.MAX_CHUNKS)
    public void chunk() {
        stage.run(batch, step);
    }
}
