package jglide.voodoo.raster.stage;

import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Step;

/**
 * Blends one channel with factors from the auxiliary buffer, which may hold 16 bits of depth instead of an alpha: a term
 * can then be huge or negative. The inputs are two channels and their factors. For each factor there are two settings:
 * its lowest bit, and all ones to take 256 less the factor, or zero to take the factor plus one.
 */
final class WideBlend extends Stage {
    @Override
    public void run(Batch batch, Step step) {
        char[] sources = batch.input(step, 0), destinations = batch.input(step, 1), out = batch.output(step, 0);
        char[] sourceFactors = batch.input(step, 2), destinationFactors = batch.input(step, 3);
        int sourceShift = step.settings[0], sourceFlip = step.settings[1], sourceBias = 1 + (sourceFlip & 256);
        int destinationShift = step.settings[2],
                destinationFlip = step.settings[3],
                destinationBias = 1 + (destinationFlip & 256);
        for (int i = 0, end = batch.lanes(); i < end; i++) {
            int source = (sources[i] >> 8) * ((sourceFactors[i] >> sourceShift ^ sourceFlip) + sourceBias) >> 8;
            int destination = (destinations[i] >> 8)
                            * ((destinationFactors[i] >> destinationShift ^ destinationFlip) + destinationBias)
                    >> 8;
            out[i] = (char) (Math.max(0, Math.min(source + destination, 255)) << 8);
        }
    }
}
