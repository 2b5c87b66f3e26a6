package jglide.traces.play;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import jglide.api.constants.CombineLocal;
import jglide.api.constants.Hint;
import jglide.api.declaration.Effect;
import jglide.traces.Call;
import jglide.traces.Invocation;
import org.jspecify.annotations.Nullable;

/**
 * The state that {@code grGlideGetState} saves, as the calls that lead to it from a new window: the last of each sort,
 * in their order. It is immutable.
 */
public final class ModeHistory {
    /** The state of a new window. */
    public static final ModeHistory DEFAULTS = new ModeHistory(new Setting[0]);

    private static final int STW_HINT = Hint.GR_HINT_STWHINT.value(),
            DITHER_HINT = Hint.GR_HINT_ALLOW_MIPMAP_DITHER.value();

    /** A call replaces the earlier one of the same variant. A premise is a call on which its effect depends. */
    private record Setting(
            Invocation invocation, int variant, @Nullable Invocation premise) {
        boolean is(Call call, int other) {
            return invocation.call() == call && variant == other;
        }
    }

    private final Setting[] settings;

    private ModeHistory(Setting[] settings) {
        this.settings = settings;
    }

    /** Returns the state after a call, which concerns this TMU if any. */
    public ModeHistory with(Invocation next, int tmu) {
        return switch (next.call()) {
            case grHints -> with(next, next.word("type"), null);
            case grTexMultibaseAddress -> with(next, 2 * next.word("range") + tmu, null);
            // A local of depth also changes the alpha unit, and later calls do not undo that.
            case grColorCombine ->
                with(next, next.word("local") == CombineLocal.GR_COMBINE_LOCAL_DEPTH.value() ? 1 : 0, null);
            case grColorMask -> {
                // While the depth test is on, it leaves the alpha mask alone.
                Invocation depth = Objects.requireNonNullElse(
                        find(Call.grDepthBufferMode, 0), Invocation.of(Call.grDepthBufferMode));
                yield with(next, Math.min(1, depth.word(0)), depth);
            }
            case grDisableAllEffects -> with(next, 0, null).with(Invocation.of(Call.grDepthBufferMode), 0);
            case grTexMipMapMode, guTexSource -> with(next, tmu, find(Call.grHints, DITHER_HINT));
            default -> with(next, tmu, null);
        };
    }

    /** Returns what outlives a window. */
    public ModeHistory reopened() {
        return new ModeHistory(Stream.of(settings)
                .filter(setting -> setting.is(Call.grHints, STW_HINT) || setting.is(Call.grConstantColorValue4, 0))
                .toArray(Setting[]::new));
    }

    /** Returns the calls that make this state. */
    public List<Invocation> calls() {
        List<Invocation> calls = new ArrayList<>();
        for (Setting setting : settings) {
            if (setting.premise != null) {
                calls.add(setting.premise);
            }
            calls.add(setting.invocation);
        }
        return calls;
    }

    /** Returns the calls that decide which fields of a vertex reach the chip. */
    public List<Invocation> fieldChoice() {
        List<Invocation> choice = new ArrayList<>();
        for (Setting setting : settings) {
            if (setting.invocation.call().does(Effect.CHOOSE_VERTEX_FIELDS)) {
                choice.add(setting.invocation);
            }
        }
        return choice;
    }

    private @Nullable Invocation find(Call call, int variant) {
        for (Setting setting : settings) {
            if (setting.is(call, variant)) {
                return setting.invocation;
            }
        }
        return null;
    }

    private ModeHistory with(Invocation next, int variant, @Nullable Invocation premise) {
        Setting[] result = new Setting[settings.length + 1];
        int count = 0;
        for (Setting setting : settings) {
            if (!setting.is(next.call(), variant)) {
                result[count++] = setting;
            }
        }
        result[count++] = new Setting(next, variant, premise);
        return new ModeHistory(Arrays.copyOf(result, count));
    }
}
