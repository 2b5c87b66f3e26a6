package jglide.voodoo.raster.plan;

import java.util.List;
import java.util.Map;
import jglide.voodoo.raster.batch.Kernel;
import jglide.voodoo.raster.batch.Kernels;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Stage;
import org.jspecify.annotations.Nullable;

/** The stages that draw in one mode, in the order in which they run. Threads share a pipeline. */
public final class Pipeline {
    /** The units that output a colour. */
    public enum Unit {
        TMU1,
        TMU0,
        COMBINE,
        FOG,
        BLEND
    }

    private record Choice(Kernels of, Kernel[] kernels) {}

    public final List<Stage> stages;

    /** For a debugger, the output of each unit that is on. No stage computes a channel that the pixel does not need. */
    public final Map<Unit, Rgba> results;

    /** Threads may race to set this, and any of their values will do. */
    private @Nullable Choice chosen;

    Pipeline(List<Stage> stages, Map<Unit, Rgba> results) {
        this.stages = List.copyOf(stages);
        this.results = results;
    }

    @SuppressWarnings("ReferenceEquality")
    public Kernel[] kernels(Kernels choice) {
        Choice last = chosen;
        if (last == null || last.of != choice) {
            Kernel[] kernels = new Kernel[stages.size()];
            for (int i = 0; i < kernels.length; i++) {
                kernels[i] = choice.of(stages.get(i));
            }
            chosen = last = new Choice(choice, kernels);
        }
        return last.kernels;
    }
}
