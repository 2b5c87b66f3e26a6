package jglide.bridge.lfb;

import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.SequencedMap;
import java.util.function.Supplier;

/** Finds the fill for a lock in the present state. That takes many trials, so the latest are kept. */
final class Fills {
    private static final int MOST_KEPT = 16;

    private final Probe probe;

    /** By all that each depends on. */
    private final SequencedMap<List<?>, Fill> kept = new LinkedHashMap<>();

    Fills(Probe probe) {
        this.probe = probe;
    }

    void forget() {
        kept.clear();
    }

    Fill find(Lock lock, StoreModes modes, byte[] fogTable) {
        PixelLayout layout = PixelLayout.of(lock.mode(), modes.storeLanes);
        if (lock.pixelPipeline()) {
            return keep(
                    List.of(lock, probe.state(), ByteBuffer.wrap(fogTable)),
                    () -> RejectedFill.find(probe, lock, layout, modes.chromaKey)
                            .orElseGet(() -> new SearchedFill(probe, lock, layout)));
        }
        boolean storesAlpha = DirectFill.storesAlpha(probe, lock, layout);
        return keep(List.of(layout, modes.dither, storesAlpha), () -> new DirectFill(probe, lock, layout, storesAlpha));
    }

    private Fill keep(List<?> key, Supplier<Fill> maker) {
        Fill fill = kept.computeIfAbsent(key, _ -> maker.get());
        kept.putLast(key, fill);
        if (kept.size() > MOST_KEPT) {
            kept.pollFirstEntry();
        }
        return fill;
    }
}
