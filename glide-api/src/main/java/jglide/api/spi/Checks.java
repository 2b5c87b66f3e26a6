package jglide.api.spi;

import java.util.HashSet;
import java.util.Set;
import jglide.api.ErrorCallback;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.GlideConstant;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Tmu;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * Tests a call's arguments. Each test takes the call's name and returns whether the call may go on; if it may not, the
 * error callback has been told why. A test that passes allocates nothing.
 */
public final class Checks {
    private static final int MOST_LOGGED = 50;

    private final int tmus;
    private final Set<String> logged = new HashSet<>();
    private @Nullable ErrorCallback callback;
    private boolean windowOpen;

    Checks(int tmus) {
        this.tmus = tmus;
    }

    void setCallback(ErrorCallback callback) {
        this.callback = callback;
    }

    /** Returns whether a window is open, without reporting anything. */
    public boolean isWindowOpen() {
        return windowOpen;
    }

    /** Records whether a window is open. */
    public void setWindowOpen(boolean open) {
        windowOpen = open;
    }

    /** Tests that a window is open. */
    public boolean window(String call) {
        return windowOpen || drop(call, "no window is open");
    }

    /** Tests that an argument is not null. */
    public boolean present(String call, String parameter, @Nullable Object argument) {
        return argument != null || drop(call, parameter + " is null");
    }

    /** Tests that an array has at least that many bytes. */
    public boolean holds(String call, String parameter, byte @Nullable [] data, long bytes) {
        if (data == null) {
            return present(call, parameter, null);
        }
        return data.length >= bytes || drop(call, parameter + " has " + data.length + " bytes but needs " + bytes);
    }

    /** Tests that two numbers are in order and from 0 to {@code most}. */
    public boolean range(String call, String what, int first, int last, int most) {
        return (first >= 0 && first <= last && last <= most)
                || drop(call, what + " " + first + " to " + last + " are not a range within 0 to " + most);
    }

    /** Tests that Glide defines a constant. */
    public boolean legal(String call, @Nullable GlideConstant constant) {
        if (constant == null) {
            return present(call, "a constant", null);
        }
        return constant.isNamed() || illegal(call, constant);
    }

    /** Tests that Glide defines both constants. */
    public boolean legal(String call, GlideConstant a, GlideConstant b) {
        return legal(call, a) && legal(call, b);
    }

    /** Tests that Glide defines all four constants. */
    public boolean legal(String call, GlideConstant a, GlideConstant b, GlideConstant c, GlideConstant d) {
        return legal(call, a, b) && legal(call, c, d);
    }

    /** Tests that the board has a TMU. */
    public boolean tmu(String call, @Nullable Tmu tmu) {
        if (tmu == null) {
            return present(call, "tmu", null);
        }
        return (tmu.value() >= 0 && tmu.value() < tmus) || drop(call, "the board has no TMU " + tmu.value());
    }

    /** Tests that a window is open and the board has a TMU. */
    public boolean openTmu(String call, Tmu tmu) {
        return window(call) && tmu(call, tmu);
    }

    /** Tests the constants that describe a texture. */
    public boolean shape(String call, TexInfo info) {
        return present(call, "info", info)
                && legal(call, info.smallLod(), info.largeLod(), info.aspect(), info.format());
    }

    /** Tests the constants that describe a texture, and that its levels are in order. */
    boolean texture(String call, LevelMask evenOdd, TexInfo info) {
        return legal(call, evenOdd)
                && shape(call, info)
                && (info.smallLod().value() >= info.largeLod().value()
                        || drop(
                                call,
                                "the small level " + info.smallLod() + " is larger than the large level "
                                        + info.largeLod()));
    }

    /** Tests that an array can hold a fog table. */
    public boolean fogTable(String call, byte[] table) {
        return holds(call, "table", table, FogTables.ENTRIES);
    }

    /** Tests that a window is open and no vertex is null. */
    public boolean canDraw(String call, Vertex a, Vertex b, Vertex c) {
        return window(call) && ((a != null && b != null && c != null) || drop(call, "a vertex is null"));
    }

    /** Tests that a window is open and the array starts with that many vertices. */
    public boolean canDraw(String call, int count, Vertex[] vertices) {
        if (!window(call) || !present(call, "vertices", vertices) || !fits(call, count, vertices.length)) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            if (vertices[i] == null) {
                return drop(call, "vertex " + i + " is null");
            }
        }
        return true;
    }

    boolean fits(String call, int count, int length) {
        return (count >= 0 && count <= length)
                || drop(call, "count is " + count + " but the array has " + length + " elements");
    }

    /** Reports that a call is dropped for a constant that it cannot use, and returns false. */
    public boolean illegal(String call, GlideConstant constant) {
        return drop(call, constant + " is not a legal " + constant.getClass().getSimpleName());
    }

    /** Reports that a call is dropped, and returns false. */
    public boolean drop(String call, String cause) {
        report(call + ": " + cause, true);
        return false;
    }

    /** Reports a fault in a call that goes on. */
    public void warn(String call, String cause) {
        report(call + ": " + cause, false);
    }

    private void report(String message, boolean fatal) {
        if (callback != null) {
            callback.error(message, fatal);
        } else if (logged.size() < MOST_LOGGED && logged.add(message)) {
            // A game repeats its mistakes on every frame.
            String last = logged.size() == MOST_LOGGED ? " (no more Glide errors will be logged)" : "";
            LoggerFactory.getLogger(Checks.class).warn("{}{}", message, last);
        }
    }
}
