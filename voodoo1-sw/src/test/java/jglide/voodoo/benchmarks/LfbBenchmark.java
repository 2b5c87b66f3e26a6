package jglide.voodoo.benchmarks;

import static jglide.api.constants.Buffer.GR_BUFFER_BACKBUFFER;
import static jglide.api.constants.LfbWriteMode.GR_LFBWRITEMODE_565;
import static jglide.api.constants.LfbWriteMode.GR_LFBWRITEMODE_8888;
import static jglide.api.constants.LockType.GR_LFB_WRITE_ONLY;
import static jglide.api.constants.Origin.GR_ORIGIN_UPPER_LEFT;

import java.util.concurrent.TimeUnit;
import jglide.api.LfbInfo;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;

/** Times writing a whole 640 x 480 frame through a lock. */
@OutputTimeUnit(TimeUnit.MICROSECONDS)
public class LfbBenchmark extends OpenWindow {
    @Param({"16", "32"})
    public int bits;

    @Param({"false", "true"})
    public boolean pipeline;

    private final LfbInfo info = new LfbInfo();
    private byte[] row;

    @Override
    void prepare() {
        row = noise(640 * bits / 8);
    }

    @Benchmark
    public void frame() {
        glide.grLfbLock(
                GR_LFB_WRITE_ONLY,
                GR_BUFFER_BACKBUFFER,
                bits == 16 ? GR_LFBWRITEMODE_565 : GR_LFBWRITEMODE_8888,
                GR_ORIGIN_UPPER_LEFT,
                pipeline,
                info);
        for (int y = 0; y < 480; y++) {
            glide.lfbStore(0, y, row);
        }
        glide.grLfbUnlock(GR_LFB_WRITE_ONLY, GR_BUFFER_BACKBUFFER);
        glide.grBufferSwap(0);
    }
}
