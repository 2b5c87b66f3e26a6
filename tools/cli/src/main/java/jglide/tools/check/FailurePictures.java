package jglide.tools.check;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Semaphore;
import jglide.api.Device;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.tools.image.Difference;
import jglide.tools.image.MatchRules;
import jglide.tools.image.Pictures;
import jglide.tools.report.FailedFrame;
import jglide.traces.Call;
import jglide.traces.Mismatch;
import jglide.traces.TracePlayer;
import jglide.traces.TraceReader;
import jglide.traces.expect.Measure;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import jglide.traces.play.Playthrough;
import org.jspecify.annotations.Nullable;

/** Gathers pictures of one trace's first failing frames for a report. */
public final class FailurePictures {
    static final int MOST_IN_A_REPORT = 100;

    private static final int MOST_OF_A_TRACE = 4;

    private record Failure(Mismatch mismatch, BufferedImage actual) {}

    private final List<FailedFrame> finished = new ArrayList<>();
    private final List<Failure> failures = new ArrayList<>();
    private final Semaphore room;

    /** Each picture takes a permit, so that a report of many failures stays small enough to open. */
    FailurePictures(Semaphore room) {
        this.room = room;
    }

    void add(String title, BufferedImage expected, BufferedImage actual, @Nullable Difference difference)
            throws IOException {
        if (takeRoom()) {
            finished.add(FailedFrame.of(title, expected, actual, difference));
        }
    }

    void add(Mismatch mismatch, Display display) {
        if (mismatch.call() == Call.grBufferSwap && display.width() > 0 && takeRoom()) {
            failures.add(new Failure(mismatch, picture(mismatch, display)));
        }
    }

    /** Returns the failed frames. A trace holds only checksums, so the expected picture comes from a profile that matches. */
    List<FailedFrame> finish(TraceSource trace, BackendChoice tested) throws IOException {
        for (Profile profile : Profile.values()) {
            BackendChoice software =
                    new BackendChoice(Device.DEFAULT_BACKEND, tested.options().withProfile(profile));
            if (!failures.isEmpty() && !software.equals(tested)) {
                findExpected(trace, software);
            }
        }
        for (Failure failure : failures) {
            finished.add(FailedFrame.of(title(failure), null, failure.actual, null));
        }
        return finished;
    }

    private void findExpected(TraceSource trace, BackendChoice software) throws IOException {
        try (TraceReader reader = trace.read();
                Playthrough again = new Playthrough(reader, trace.name(), software)) {
            TracePlayer player = again.player();
            for (Failure failure : List.copyOf(failures)) {
                while (again.cursor().frames() <= failure.mismatch.frame() && again.step()) {}
                if (player.observe(failure.mismatch.measure()) == failure.mismatch.expected()) {
                    String title = title(failure) + "; the software board draws the expected one under " + software;
                    BufferedImage expected = picture(failure.mismatch, player.display());
                    finished.add(FailedFrame.of(
                            title, expected, failure.actual, MatchRules.EXACT.compare(expected, failure.actual)));
                    failures.remove(failure);
                }
            }
        }
    }

    private boolean takeRoom() {
        return finished.size() + failures.size() < MOST_OF_A_TRACE && room.tryAcquire();
    }

    private static String title(Failure failure) {
        return "Frame " + failure.mismatch.frame()
                + (failure.mismatch.measure() == Measure.AUX ? ", depth or alpha as red (high byte) and green" : "");
    }

    private static BufferedImage picture(Mismatch mismatch, Display display) {
        return mismatch.measure() == Measure.AUX
                ? Pictures.auxAsColor(display.unscaled())
                : Pictures.color(display.unscaled());
    }
}
