package jglide.voodoo.inspect;

import java.util.Arrays;
import jglide.api.Display;
import jglide.api.register.Address;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.raster.Acceleration;
import jglide.voodoo.raster.data.Batch;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.Spans;
import jglide.voodoo.raster.data.Step;
import jglide.voodoo.raster.stage.Edges;
import jglide.voodoo.raster.stage.Operation;
import jglide.voodoo.raster.stage.Stage;

/** Counts fragments for each pixel, until it is closed. Counts are unsigned and stop at 255; the top row comes first. */
public final class CoverageWatch implements AutoCloseable {
    private static final int ROW = Address.LFB_ROW_PIXELS;

    private final ChipView view;
    private final Acceleration acceleration;
    private final Display display;
    private final Spans spans = new Spans();

    /** By distance from the start of a buffer. */
    private final byte[] covered = new byte[ROW * ROW], hidden = new byte[ROW * ROW];

    CoverageWatch(ChipView view, Acceleration acceleration, Display display) {
        this.view = view;
        this.acceleration = acceleration;
        this.display = display;
        view.watch((p, state) -> cover(p, state.rowPixels));
        Stage[] stages = Operation.plainStages();
        stages[Operation.DEPTH_TEST.index()] = new CountingDepthTest(stages[Operation.DEPTH_TEST.index()]);
        acceleration.substitute(stages);
    }

    /** Returns how many triangles covered each pixel within the clip window. */
    public byte[] overdraw() {
        return crop(covered);
    }

    /** Returns how many fragments failed the depth test at each pixel. */
    public byte[] depthFailures() {
        return crop(hidden);
    }

    @Override
    public void close() {
        view.watch(null);
        acceleration.substitute(null);
    }

    private void cover(Primitive p, int rowPixels) {
        for (int row = p.startRow; p.kind == Primitive.Kind.TRIANGLE && row < p.endRow; row++) {
            int y = (row - p.rowBase) * p.rowStep;
            Edges.walk(spans.of(p, y, y + 1));
            for (int x = Math.max(p.left, spans.starts[0]); x < Math.min(p.right, spans.ends[0]); x++) {
                count(covered, row * rowPixels + x);
            }
        }
    }

    private static void count(byte[] counts, int index) {
        counts[index] += (byte) (counts[index] == -1 ? 0 : 1);
    }

    private byte[] crop(byte[] counts) {
        view.drawQueued();
        byte[] picture = new byte[display.width() * display.height()];
        for (int y = 0; y < display.height(); y++) {
            System.arraycopy(counts, y * view.rowPixels(), picture, y * display.width(), display.width());
        }
        return picture;
    }

    private final class CountingDepthTest extends Stage {
        private final Stage test;

        CountingDepthTest(Stage test) {
            this.test = test;
        }

        @Override
        public void run(Batch batch, Step step) {
            int[] before = Arrays.copyOf(batch.masks, batch.chunkCount);
            test.run(batch, step);
            for (int chunk = 0; chunk < before.length; chunk++) {
                for (int failed = before[chunk] & ~batch.masks[chunk]; failed != 0; failed &= failed - 1) {
                    count(hidden, batch.offsets[chunk] + Integer.numberOfTrailingZeros(failed));
                }
            }
        }
    }
}
