package jglide.bridge.channel;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static jglide.bridge.channel.Protocol.APERTURES;
import static jglide.bridge.channel.Protocol.ERRORS;
import static jglide.bridge.channel.Protocol.ERRORS_POSTED;
import static jglide.bridge.channel.Protocol.ERRORS_SEEN;
import static jglide.bridge.channel.Protocol.ERROR_BYTES;
import static jglide.bridge.channel.Protocol.ERROR_SLOTS;
import static jglide.bridge.channel.Protocol.REPLY;

import java.nio.ByteBuffer;
import java.util.Arrays;
import jglide.api.ErrorCallback;
import jglide.api.GlideState;
import jglide.api.HardwareConfig;
import jglide.api.LfbInfo;
import jglide.api.PerfStats;

/** Writes what {@code arguments.h} takes: a call's result, its outputs, and errors for the program's callback. */
public final class CallReply {
    private static final int VERSION_CHARACTERS = 79;

    private final RingChannel channel;
    private final ByteBuffer out, errorTexts;
    private int errorsPosted;

    /** Writes to a channel. */
    public CallReply(RingChannel channel) {
        this.channel = channel;
        out = channel.region(REPLY, APERTURES - REPLY);
        errorTexts = channel.region(ERRORS, ERROR_SLOTS * ERROR_BYTES);
    }

    /** Starts a reply. The program takes it once the next word has been asked of the channel. */
    public void begin() {
        out.clear();
    }

    /** Appends a word. */
    public void put(int word) {
        out.putInt(word);
    }

    void put(boolean result) {
        put(result ? 1 : 0);
    }

    void put(float result) {
        out.putFloat(result);
    }

    /** Appends words. */
    public void put(int... words) {
        for (int word : words) {
            out.putInt(word);
        }
    }

    /** Appends bytes, up to a whole word. */
    public void put(byte[] bytes) {
        out.put(bytes).position(out.position() + 3 & ~3);
    }

    void put(GlideState state) {
        put(state.bytes());
    }

    void put(StringBuilder version) {
        int length = Math.min(version.length(), VERSION_CHARACTERS);
        put(length + 1);
        put((version.substring(0, length) + '\0').getBytes(ISO_8859_1));
    }

    void put(HardwareConfig config) {
        put(config.boards, config.frameBufferMB, config.fbiRevision, config.tmus, config.tmuRevision, config.textureMB);
    }

    void put(PerfStats stats) {
        put(stats.pixelsIn, stats.chromaFail, stats.zFuncFail, stats.aFuncFail, stats.pixelsOut);
    }

    void put(LfbInfo info) {
        put(info.strideInBytes, info.writeMode.value(), info.origin.value());
    }

    /** Returns the way to the program's callback. An error for which there is no room is dropped. */
    ErrorCallback errors() {
        return (message, _) -> {
            if (Integer.compareUnsigned(errorsPosted - channel.load(ERRORS_SEEN), ERROR_SLOTS) < 0) {
                int slot = Math.floorMod(errorsPosted++, ERROR_SLOTS);
                errorTexts.put(slot * ERROR_BYTES, Arrays.copyOf(message.getBytes(UTF_8), ERROR_BYTES));
                channel.store(ERRORS_POSTED, errorsPosted);
            }
        };
    }
}
