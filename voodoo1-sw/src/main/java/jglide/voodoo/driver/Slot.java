package jglide.voodoo.driver;

import java.nio.ByteBuffer;
import jglide.api.GlideState;

/** Moves values to or from the bytes of a {@link GlideState}, so that one list of fields serves both directions. */
final class Slot {
    private static final int FILLED = 0x6A476C31;

    private final ByteBuffer words = ByteBuffer.allocate(GlideState.BYTES);
    private boolean loading;

    void beginSaving() {
        loading = false;
        words.clear().putInt(FILLED);
    }

    void finishSaving(GlideState target) {
        words.get(0, target.bytes());
    }

    /** Returns whether the source was filled by {@link #finishSaving}. */
    boolean beginLoading(GlideState source) {
        loading = true;
        return words.clear().put(0, source.bytes()).getInt() == FILLED;
    }

    /** Returns what the field must hold from now on. */
    int move(int field) {
        if (loading) {
            return words.getInt();
        }
        words.putInt(field);
        return field;
    }

    boolean move(boolean field) {
        return move(field ? 1 : 0) != 0;
    }

    float move(float field) {
        return Float.intBitsToFloat(move(Float.floatToRawIntBits(field)));
    }

    void move(Shadow[] registers) {
        for (Shadow register : registers) {
            register.set(move(register.value()));
        }
    }
}
