package jglide.voodoo.inspect;

import java.util.Arrays;
import jglide.api.Display;
import jglide.api.register.Address;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.raster.batch.Batch;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.depth.DepthTest;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.scan.Edges;

/** Counts the fragments at each pixel of a colour buffer, until it is closed. Counts stop at 65,535; the top row comes first. */
public final class CoverageWatch implements AutoCloseable {
    private static final int ROW = Address.LFB_ROW_PIXELS;

    private final ChipView view;
    private final Display display;
    private final ColorBuffer buffer;

    /** By distance from the start of a buffer. */
    private final char[] covered = new char[ROW * ROW], hidden = new char[ROW * ROW];

    CoverageWatch(ChipView view, Display display, ColorBuffer buffer) {
        this.view = view;
        this.display = display;
        this.buffer = buffer;
        view.watch((p, state) -> {
            if (isForBuffer(state)) {
                cover(p, state.rowPixels);
            }
        });
        view.useKernels(stage -> stage instanceof DepthTest ? batch -> countFailures(stage, batch) : stage);
    }

    /** Returns how many triangles covered each pixel within the clip window. */
    public char[] overdraw() {
        return crop(covered);
    }

    /** Returns how many fragments failed the depth test at each pixel. */
    public char[] depthFailures() {
        return crop(hidden);
    }

    @Override
    public void close() {
        view.watch(null);
        view.useKernels(null);
    }

    private boolean isForBuffer(DrawState state) {
        return ColorBuffer.startingAt(view, state.colorBuffer) == buffer;
    }

    private void cover(Primitive p, int rowPixels) {
        for (int row = p.startRow; p.kind == Primitive.Kind.TRIANGLE && row < p.endRow; row++) {
            int y = (row - p.rowBase) * p.rowStep;
            int end = Math.min(p.right, Edges.end(p, y));
            for (int x = Math.max(p.left, Edges.start(p, y)); x < end; x++) {
                count(covered, row * rowPixels + x);
            }
        }
    }

    private static void count(char[] counts, int index) {
        counts[index] = (char) Math.min(counts[index] + 1, Character.MAX_VALUE);
    }

    private char[] crop(char[] counts) {
        view.drawQueued();
        char[] picture = new char[display.width() * display.height()];
        for (int y = 0; y < display.height(); y++) {
            System.arraycopy(counts, y * view.rowPixels(), picture, y * display.width(), display.width());
        }
        return picture;
    }

    private void countFailures(Stage depthTest, Batch batch) {
        int[] before = Arrays.copyOf(batch.masks, batch.chunks);
        depthTest.run(batch);
        for (int chunk = 0; isForBuffer(batch.state) && chunk < before.length; chunk++) {
            for (int failed = before[chunk] & ~batch.masks[chunk]; failed != 0; failed &= failed - 1) {
                count(hidden, batch.offsets[chunk] + Integer.numberOfTrailingZeros(failed));
            }
        }
    }
}
