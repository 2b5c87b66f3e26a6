package jglide.voodoo.inspect;

import java.util.ArrayList;
import java.util.List;
import jglide.api.Vertex;
import jglide.api.register.FbzMode;
import jglide.api.register.LfbMode;
import jglide.api.register.Register;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.chip.Watcher;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Position;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.Shortcut;
import jglide.voodoo.raster.scan.Edges;

/** Notes all that covers one pixel, until it is closed. */
public final class PixelWatch implements AutoCloseable {
    private final ChipView view;
    private final List<PixelEvent> events = new ArrayList<>();
    private final int x, row;
    private boolean chipWasReached;

    PixelWatch(ChipView view, int x, int row) {
        this.view = view;
        this.x = x;
        this.row = row;
        view.watch(new Listener());
    }

    /** Returns what has covered the pixel since this was last called. */
    public List<PixelEvent> take() {
        view.flushWrites();
        List<PixelEvent> taken = List.copyOf(events);
        events.clear();
        chipWasReached = false;
        return taken;
    }

    /** Returns whether anything has been drawn, anywhere, since the last {@link #take}. */
    public boolean reachedChip() {
        return chipWasReached;
    }

    /** Like {@link #take}, after a call to draw this triangle. The chip never hears of one that is culled. */
    public List<PixelEvent> take(Vertex a, Vertex b, Vertex c) {
        if (!chipWasReached) {
            Primitive p = new Primitive();
            p.setTriangle(
                    ChipView.snap(a.x),
                    ChipView.snap(a.y),
                    ChipView.snap(b.x),
                    ChipView.snap(b.y),
                    ChipView.snap(c.x),
                    ChipView.snap(c.y));
            int mode = view.register(Register.FBZ_MODE);
            if (covers(p, FbzMode.Y_ORIGIN_BOTTOM.isSet(mode) ? view.yOrigin() - row : row)) {
                ColorBuffer buffer = ColorBuffer.of(FbzMode.DRAW_BUFFER.get(mode));
                add(PixelEvent.Kind.TRIANGLE, PixelEvent.Outcome.CULLED, buffer, read(buffer), List.of());
            }
        }
        return take();
    }

    @Override
    public void close() {
        view.watch(null);
    }

    private boolean covers(Primitive p, int y) {
        if (y < p.startY || y >= p.endY) {
            return false;
        }
        if (p.kind == Primitive.Kind.FILL) {
            return x >= p.left && x < p.right;
        }
        return x >= Edges.start(p, y) && x < Edges.end(p, y);
    }

    /** Whatever covers the pixel is drawn at once, so memory is up to date there however much else is queued. */
    private void draw(Primitive p, DrawState state, int y) {
        ColorBuffer buffer = ColorBuffer.startingAt(view, state.colorBuffer);
        PixelValue before = read(buffer);
        PixelEvent.Kind kind = switch (p.kind) {
            case TRIANGLE -> PixelEvent.Kind.TRIANGLE;
            case PIXELS -> PixelEvent.Kind.LFB_WRITE;
            case FILL -> PixelEvent.Kind.CLEAR;
        };
        if (x < p.left || x >= p.right || row < p.startRow || row >= p.endRow) {
            add(kind, PixelEvent.Outcome.CLIPPED, buffer, before, List.of());
        } else if (kind == PixelEvent.Kind.CLEAR) {
            view.drawQueued();
            add(kind, PixelEvent.Outcome.PASSED, buffer, before, clear(p, state.mode.fbzMode, buffer, y));
        } else {
            // The explanation shows the stages that a shortcut would save.
            p.shortcuts = Shortcut.NONE;
            Explanation explanation = new Explanation(p, state, view.pipelines().get(Shortcut.NONE), Position.of(x, y));
            view.useKernels(new Probe(explanation));
            view.drawQueued();
            view.useKernels(null);
            add(kind, explanation.outcome(), buffer, before, explanation.readings());
        }
    }

    private List<Reading> clear(Primitive fill, int fbzMode, ColorBuffer buffer, int y) {
        List<Reading> readings = new ArrayList<>(List.of(
                Reading.argb(Reading.Unit.SOURCE, "colour", fill.color1),
                Reading.word(
                        Reading.Unit.SOURCE, FbzMode.ALPHA_PLANES.isSet(fbzMode) ? "alpha" : "depth", fill.auxValue)));
        if (FbzMode.RGB_WRITE.isSet(fbzMode)) {
            readings.addAll(
                    Rgb565Sums.narrow(fill.color1, fbzMode, x, y, read(buffer).rgb565()));
        }
        return List.copyOf(readings);
    }

    private void add(
            PixelEvent.Kind kind,
            PixelEvent.Outcome outcome,
            ColorBuffer buffer,
            PixelValue before,
            List<Reading> readings) {
        events.add(new PixelEvent(kind, outcome, buffer, before, read(buffer), readings));
    }

    private PixelValue read(ColorBuffer buffer) {
        return PixelValue.read(view, buffer, x, row);
    }

    private final class Listener implements Watcher {
        private PixelValue front = new PixelValue(0, 0), back = front;

        @Override
        public void submitted(Primitive p, DrawState state) {
            chipWasReached = true;
            int y = (row - p.rowBase) * p.rowStep;
            if (covers(p, y)) {
                draw(p, state, y);
            }
        }

        @Override
        public void aboutToStore() {
            front = read(ColorBuffer.FRONT);
            back = read(ColorBuffer.BACK);
        }

        @Override
        public void stored(Run run) {
            int index = row * view.rowPixels() + x - run.offset();
            if (index < run.start() || index >= run.end()) {
                return;
            }
            List<Reading> readings = new ArrayList<>();
            int[] colors = run.colors(), depths = run.depths();
            if (colors != null) {
                readings.add(Reading.argb(Reading.Unit.SOURCE, "colour", colors[index]));
            }
            if (depths != null) {
                readings.add(Reading.word(Reading.Unit.SOURCE, "depth", depths[index]));
            }
            ColorBuffer buffer = ColorBuffer.of(run.buffer());
            if (colors != null) {
                int y = LfbMode.Y_ORIGIN_BOTTOM.isSet(view.register(Register.LFB_MODE)) ? view.yOrigin() - row : row;
                readings.addAll(Rgb565Sums.narrow(
                        colors[index],
                        view.register(Register.FBZ_MODE),
                        x,
                        y,
                        read(buffer).rgb565()));
            }
            add(
                    PixelEvent.Kind.LFB_WRITE,
                    PixelEvent.Outcome.PASSED,
                    buffer,
                    buffer == ColorBuffer.FRONT ? front : back,
                    List.copyOf(readings));
        }
    }
}
