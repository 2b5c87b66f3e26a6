package jglide.voodoo.raster.plan;

import jglide.voodoo.raster.data.Batch;

/**
 * Says, for a debugger, which value of a plan is one channel of a unit's result.
 *
 * @param unit the unit
 * @param channel red, green, blue or alpha, from 0
 * @param value the steps' outputs are numbered in order from {@link Batch#FIXED_PLANES}; a lower number is zero
 * @param steps how many steps were planned by then; any arithmetic since the last mark is this unit's
 */
public record Mark(Unit unit, int channel, int value, int steps) {
    /** The parts of the pipeline that give a colour. */
    public enum Unit {
        FILTER1,
        TMU1,
        FILTER0,
        TMU0,
        COMBINE,
        FOG,
        BLEND
    }
}
