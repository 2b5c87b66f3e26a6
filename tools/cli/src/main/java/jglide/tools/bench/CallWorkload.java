package jglide.tools.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import jglide.api.Device;
import jglide.api.Profile;
import jglide.traces.Call;
import jglide.traces.Mismatch;
import jglide.traces.Player;
import jglide.traces.TraceBuffer;

/** Glide calls, made through the public interface. */
public final class CallWorkload implements Workload {
    private final TraceBuffer entries;
    private final Device device;
    private final Profile profile;
    private final Player player;

    /** The first entry of each frame, and then the first after the last frame. */
    private final int[] starts;

    /** Takes over a device, to play the entries on. */
    public CallWorkload(TraceBuffer entries, Device device, Profile profile) {
        this.entries = entries;
        this.device = device;
        this.profile = profile;
        player = new Player(device.glide(), device.display(), profile);
        starts = IntStream.rangeClosed(0, entries.size())
                .filter(entry -> entry == 0 || entries.call(entry - 1) == Call.grBufferSwap)
                .toArray();
        // A complaint would come again in every pass; replay and check show them.
        device.glide().grErrorSetCallback((_, _) -> {});
    }

    @Override
    public int frames() {
        return starts.length - 1;
    }

    @Override
    public void warmUp() {
        device.warmUp();
    }

    @Override
    public void draw(int frame) {
        player.execute(entries, starts[frame], starts[frame + 1]);
    }

    @Override
    public void endPass() {
        player.execute(entries, starts[frames()], entries.size());
        device.glide().grGlideShutdown();
    }

    @Override
    public List<String> verify() throws IOException {
        List<String> wrong = new ArrayList<>();
        new Player(device.glide(), device.display(), profile).play(entries, new Player.Listener() {
            @Override
            public void mismatch(Mismatch mismatch) {
                wrong.add("line " + mismatch.line() + ": " + mismatch.describe());
            }
        });
        device.glide().grGlideShutdown();
        return wrong;
    }

    @Override
    public void close() {
        device.close();
    }
}
