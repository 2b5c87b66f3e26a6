package jglide.api;

/** Glide's {@code GrSstPerfStats_t}: pixel counters, which wrap at 24 bits. */
public final class PerfStats {
    /** Pixels that triangles covered, drawn or not. */
    public int pixelsIn;

    /** Pixels dropped by the chroma key, the depth test and the alpha test. */
    public int chromaFail, zFuncFail, aFuncFail;

    /** Pixels written, by clears and LFB stores too. */
    public int pixelsOut;

    /** Creates counters of zero. */
    public PerfStats() {}
}
