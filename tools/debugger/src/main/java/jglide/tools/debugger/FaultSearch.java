package jglide.tools.debugger;

import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import jglide.api.GlideState;
import jglide.tools.debugger.FrameOutline.DrawBatch;
import jglide.tools.debugger.LikelyFault.Scope;
import jglide.tools.image.Difference;
import jglide.tools.image.MatchRules;
import jglide.tools.image.Pictures;
import jglide.voodoo.inspect.Picture;
import jglide.voodoo.inspect.PixelEvent;
import org.jspecify.annotations.Nullable;

/**
 * Looks for the {@link Fault} that makes a frame look like a screenshot around one pixel. Each is first tried on only
 * the draws that cover the pixel, and the best few then on the whole frame.
 */
final class FaultSearch {
    /** How many of the last draws that passed, and of those that were rejected, are suspected. */
    private static final int SUSPECTS = 3;

    private static final int RADIUS = 4, FINALISTS = 8;

    /** A wrong guess also mends some pixels by chance, so this share of those that it changes must come right. */
    private static final double CONVINCING = 0.75;

    private record Trial(Fault fault, long call, Scope scope) {
        /** One pixel cannot tell a fault of a draw from one of its batch. */
        Stream<Trial> widenings() {
            return scope == Scope.DRAW ? Stream.of(this, new Trial(fault, call, Scope.BATCH)) : Stream.of(this);
        }
    }

    /** A trial, and how many pixels around the chosen one match with it. */
    private record Lead(Trial trial, int matches) {}

    private final FramePlayer player;
    private final FramePlayer.Snapshot start;
    private final Frame frame;
    private final List<DrawBatch> batches;
    private final PixelHistory history;
    private final Set<Long> covering;
    private final BufferedImage expected;
    private final MatchRules rules;
    private final GlideState saved = new GlideState();

    /** The player is at the frame's start, and the expected image has the frame's size. */
    FaultSearch(
            FramePlayer player,
            Frame frame,
            FrameOutline outline,
            PixelHistory history,
            BufferedImage expected,
            MatchRules rules) {
        this.player = player;
        this.frame = frame;
        this.history = history;
        this.expected = expected;
        this.rules = rules;
        start = player.snapshot();
        batches = outline.batches();
        covering = history.events().stream().map(event -> event.listed().call()).collect(Collectors.toSet());
    }

    /** Returns the fault that leaves the fewest pixels differing, if any is convincing. The player ends where it began. */
    @Nullable
    LikelyFault find(int tmus) {
        try {
            return confirm(leads(tmus).stream()
                    .sorted(Comparator.comparingInt(Lead::matches).reversed())
                    .limit(FINALISTS)
                    .map(Lead::trial)
                    .toList());
        } finally {
            player.restore(start);
        }
    }

    private List<Lead> leads(int tmus) {
        List<Lead> leads = new ArrayList<>();
        List<Long> passed = suspects(true);
        for (long call : passed) {
            sketch(call, Scope.DRAW, Fault.ofModes(tmus), leads);
            sketch(call, Scope.DRAW, Fault.ofTextures(frame, call), leads);
        }
        for (long call : suspects(false)) {
            sketch(call, Scope.DRAW, Fault.ofTests(), leads);
        }
        if (!passed.isEmpty()) {
            sketch(passed.getFirst(), Scope.FRAME, Fault.ofModes(tmus), leads);
        }
        return leads;
    }

    /** Returns the last draws that covered the pixel and passed, or did not, the last first. */
    private List<Long> suspects(boolean passed) {
        return history.events().reversed().stream()
                .filter(event -> event.listed().kind() == CallKind.DRAW
                        && (event.detail().outcome() == PixelEvent.Outcome.PASSED) == passed)
                .map(event -> event.listed().call())
                .distinct()
                .limit(SUSPECTS)
                .toList();
    }

    /** Adds a lead for each fault that mends the chosen pixel. */
    private void sketch(long call, Scope scope, List<Fault> faults, List<Lead> leads) {
        player.restore(start);
        player.play(frame, scope == Scope.FRAME ? frame.firstCall : call);
        FramePlayer.Snapshot before = player.snapshot();
        for (Fault fault : faults) {
            Trial trial = new Trial(fault, call, scope);
            player.restore(before);
            play(trial, history.events().getLast().listed().call() + 1, covering::contains);
            if (matches(history.x(), history.y())) {
                leads.add(new Lead(trial, matchesAround()));
            }
        }
    }

    private int matchesAround() {
        int count = 0;
        for (int y = history.y() - RADIUS; y <= history.y() + RADIUS; y++) {
            for (int x = history.x() - RADIUS; x <= history.x() + RADIUS; x++) {
                boolean isInside = x >= 0 && y >= 0 && x < expected.getWidth() && y < expected.getHeight();
                count += isInside && matches(x, y) ? 1 : 0;
            }
        }
        return count;
    }

    private boolean matches(int x, int y) {
        return rules.matches(
                expected.getRGB(x, y),
                player.inspector.pixel(history.buffer(), x, y).rgb());
    }

    private @Nullable LikelyFault confirm(List<Trial> finalists) {
        player.restore(start);
        player.play(frame, drawingEnd());
        Picture plain = player.inspector.picture(history.buffer());
        int differing = compare(plain).pixels().count();
        LikelyFault best = null;
        for (Trial trial : finalists.stream().flatMap(Trial::widenings).toList()) {
            player.restore(start);
            play(trial, drawingEnd(), _ -> true);
            Picture faulty = player.inspector.picture(history.buffer());
            Difference difference = compare(faulty);
            int left = difference.pixels().count();
            if (left < (best == null ? differing : best.left()) && isConvincing(plain, faulty, difference)) {
                best = new LikelyFault(
                        trial.fault.stage(), trial.fault.change(), trial.call, trial.scope, differing, left);
                if (left == 0) {
                    break;
                }
            }
        }
        return best;
    }

    private Difference compare(Picture picture) {
        return Objects.requireNonNull(
                rules.compare(expected, Pictures.color(picture.color(), picture.width(), picture.height())));
    }

    private static boolean isConvincing(Picture plain, Picture faulty, Difference difference) {
        int changed = 0, right = 0;
        for (int at = 0; at < plain.color().length; at++) {
            if (plain.color()[at] != faulty.color()[at]) {
                changed++;
                right += difference.pixels().contains(at % plain.width(), at / plain.width()) ? 0 : 1;
            }
        }
        return right >= CONVINCING * changed;
    }

    private long drawingEnd() {
        return frame.endCall() - (frame.isShown() ? 1 : 0);
    }

    /** Plays on with a trial's fault, and leaves out the draws that are not wanted. */
    private void play(Trial trial, long until, LongPredicate isWanted) {
        LongPredicate isFaulty = reachOf(trial);
        Consumer<FramePlayer> setting = trial.fault.setting();
        for (long call = player.calls; call < until; call++) {
            boolean isDraw = frame.kind(frame.indexOf(call)) == CallKind.DRAW;
            if (!isDraw || isWanted.test(call) && !isFaulty.test(call)) {
                player.play(frame, call + 1);
            } else if (isWanted.test(call) && setting != null) {
                player.inspector.glide().grGlideGetState(saved);
                setting.accept(player);
                player.play(frame, call + 1);
                player.inspector.glide().grGlideSetState(saved);
            } else {
                player.calls++;
            }
        }
    }

    private LongPredicate reachOf(Trial trial) {
        return switch (trial.scope) {
            case DRAW -> call -> call == trial.call;
            case BATCH -> {
                int next = (int) batches.stream()
                        .filter(batch -> batch.first() <= trial.call)
                        .count();
                long first = batches.get(next - 1).first(),
                        end = next < batches.size() ? batches.get(next).first() : frame.endCall();
                yield call -> call >= first && call < end;
            }
            case FRAME -> _ -> true;
        };
    }
}
