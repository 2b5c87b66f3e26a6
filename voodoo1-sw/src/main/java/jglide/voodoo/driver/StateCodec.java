package jglide.voodoo.driver;

import java.nio.ByteBuffer;
import jglide.api.GlideState;

/** Copies values to or from the bytes of a {@link GlideState}, so that one list of fields serves both directions. */
final class StateCodec {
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

    /** Returns the loaded value, or saves the field and returns it. */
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

    void move(ShadowRegister[] registers) {
        for (ShadowRegister register : registers) {
            register.set(move(register.value()));
        }
    }
}
