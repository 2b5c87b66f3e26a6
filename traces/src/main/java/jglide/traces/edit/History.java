package jglide.traces.edit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import jglide.api.Board;
import jglide.api.Glide;
import jglide.api.declaration.Effect;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.traces.call.CallParameter;
import jglide.traces.play.LockFollower;
import jglide.traces.play.ModeHistory;
import org.jspecify.annotations.Nullable;

/** Follows the calls made on a device, and keeps only those whose effect may still be felt. */
class History {
    /** How many draw calls are remembered for what they left in the triangle registers. */
    private static final int MOST_DRAWS = 256;

    /** A draw call, and the state in which it was made. */
    record Draw(ModeHistory settings, Invocation invocation) {}

    /** Of draws with equal keys, the last overwrites the registers that the others wrote. */
    private record DrawKey(List<Invocation> fieldChoice, Call call, boolean drewTriangle) {}

    /** All that lasts, at one moment. */
    record Moment(
            List<Invocation> opening,
            Loads loads,
            List<Draw> draws,
            Map<Integer, ModeHistory> slots,
            ModeHistory settings,
            List<Invocation> locks) {}

    private final Map<DrawKey, Draw> draws = new LinkedHashMap<>();
    private final Map<Integer, ModeHistory> slots = new HashMap<>();
    private final LockFollower locks = new LockFollower();
    private final int[] processed = {0}, drawn = {0};
    private final Glide glide;

    private Loads loads;
    private ModeHistory settings = ModeHistory.DEFAULTS;
    private @Nullable List<Invocation> fieldChoice;
    private @Nullable Invocation window;
    private boolean started;

    History(Glide glide, Board board) {
        this.glide = glide;
        loads = new Loads(board);
    }

    Moment now() {
        List<Invocation> opening = new ArrayList<>();
        if (started) {
            opening.add(Invocation.of(Call.grGlideInit));
            opening.add(Invocation.of(Call.grSstSelect));
        }
        if (window != null) {
            opening.add(window);
        }
        return new Moment(
                opening, loads.copy(), List.copyOf(draws.values()), new TreeMap<>(slots), settings, locks.all());
    }

    /** Returns whether the backend has drawn a triangle since it was last asked. */
    boolean countsNewTriangle() {
        int before = drawn[0];
        glide.grTriStats(processed, drawn);
        return drawn[0] != before;
    }

    void drew(Invocation invocation, boolean drewTriangle) {
        if (fieldChoice == null) {
            fieldChoice = settings.fieldChoice();
        }
        DrawKey key = new DrawKey(fieldChoice, invocation.call(), drewTriangle);
        draws.remove(key);
        draws.put(key, new Draw(settings, invocation));
        if (draws.size() > MOST_DRAWS) {
            draws.remove(draws.keySet().iterator().next());
        }
    }

    /** Takes note of any other call, which gave this result. */
    void follow(Invocation invocation, int result) {
        Call call = invocation.call();
        if (call.result() == Kind.BOOL && result == 0 || loads.add(invocation, result)) {
            return;
        }
        locks.follow(invocation);
        switch (call) {
            case grGlideInit -> {
                started = true;
                drawn[0] = 0;
            }
            case grResetTriStats -> drawn[0] = 0;
            case grGlideShutdown, grSstWinClose -> {
                started &= call == Call.grSstWinClose;
                window = null;
                replace(started ? settings : ModeHistory.DEFAULTS);
            }
            case grSstWinOpen -> open(invocation);
            case grGlideGetState -> slots.put(invocation.word(0), settings);
            case grGlideSetState -> replace(slots.getOrDefault(invocation.word(0), settings));
            default -> {
                if (isSetting(invocation)) {
                    settings = settings.with(invocation, tmuOf(invocation));
                    fieldChoice = call.does(Effect.CHOOSE_VERTEX_FIELDS) ? null : fieldChoice;
                }
            }
        }
    }

    private void open(Invocation invocation) {
        window = invocation;
        loads = loads.reopened();
        draws.clear();

        replace(settings.reopened());
    }

    private void replace(ModeHistory next) {
        settings = next;
        fieldChoice = null;
    }

    private static boolean isSetting(Invocation invocation) {
        Call call = invocation.call();
        boolean selectsNothing = call == Call.guTexSource && invocation.word("id") == -1;
        return call.does(Effect.SET_STATE) && !selectsNothing;
    }

    private int tmuOf(Invocation invocation) {
        if (invocation.call() == Call.guTexSource) {
            return loads.tmuOf(invocation.word("id"));
        }
        List<CallParameter> parameters = invocation.call().parameters();
        return !parameters.isEmpty() && parameters.getFirst().name().equals("tmu") ? invocation.word(0) : 0;
    }
}
