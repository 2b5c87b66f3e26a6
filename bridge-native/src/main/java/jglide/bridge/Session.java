package jglide.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNullElse;
import static jglide.bridge.channel.Protocol.APERTURES;
import static jglide.bridge.channel.Protocol.APERTURE_BYTES;

import java.io.EOFException;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import jglide.api.Device;
import jglide.api.Glide;
import jglide.bridge.channel.Arguments;
import jglide.bridge.channel.CallDecoder;
import jglide.bridge.channel.CallReply;
import jglide.bridge.channel.Protocol;
import jglide.bridge.channel.RingChannel;
import jglide.bridge.lfb.MappedLocks;
import jglide.bridge.window.Monitor;
import org.slf4j.LoggerFactory;

/** Takes a Glide program's messages from a channel and carries them out. */
final class Session {
    /** A game may repeat one mistake thousands of times in a frame. */
    private static final int MOST_WARNINGS_FOR_A_CALL = 5;

    private final Map<String, Integer> warnings = new HashMap<>();
    private final RingChannel channel;
    private final Glide target;
    private final MappedLocks locks;
    private final StateVariables states;
    private final Arguments in;
    private final CallReply out;
    private final CallDecoder decoder;

    /**
     * Prepares a session.
     *
     * @param target where the program's calls go: the device, or a recorder of it
     * @param device the device itself, for what the program has not asked for
     */
    Session(RingChannel channel, Glide target, Device device, Monitor monitor) {
        this.channel = channel;
        this.target = target;
        locks = new MappedLocks(
                target,
                device.glide(),
                channel.region(APERTURES, APERTURE_BYTES),
                channel.region(APERTURES + APERTURE_BYTES, APERTURE_BYTES));
        states = new StateVariables(locks, device.glide());
        in = new Arguments(channel, locks::expectCorner);
        out = new CallReply(channel);
        decoder = new CallDecoder(monitor.watch(states, this::timeBeam), in, out);
        target.grErrorSetCallback((message, _) -> warn(message));
        channel.onHeartbeat(() -> {
            if (monitor.isDue()) {
                // Stores must not overtake calls that are still in the ring.
                boolean idle = channel.load(Protocol.WRITTEN) == channel.position();
                monitor.refresh(channel.position(), idle && locks.collectVisibleStores());
            }
        });
    }

    /** Returns when the program is gone. A call that it had only half written is dropped. */
    void run() throws IOException {
        try {
            channel.checkFingerprint();
            while (true) {
                serveNext();
            }
        } catch (EOFException _) {
            locks.collectStores();
        }
    }

    private void serveNext() throws IOException {
        if (!locks.needsWaiting() && in.drawTriangles(target)) {
            locks.expectAnyChange();
        }
        int code = channel.word();
        switch (code) {
            case Protocol.MESSAGE_VERTEX -> in.keepVertex();
            case Protocol.MESSAGE_STATE_VARIABLE -> states.saveNextTo(channel.word());
            case Protocol.MESSAGE_DECODE_3DF -> TextureFiles.decode(new String(bytes(), UTF_8), bytes(), out);
            case Protocol.MESSAGE_COLLECT_STORES -> {
                locks.collectStores();
                endCall();
            }
            default -> {
                decoder.decode(code);
                endCall();
            }
        }
    }

    private void endCall() {
        if (locks.endCall()) {
            channel.store(Protocol.LOCKED_APERTURE, locks.latestAperture());
            channel.store(Protocol.WAIT_BEFORE_SWAPS, locks.takesStores() ? 1 : 0);
            channel.store(Protocol.WAIT_AFTER_CALLS, locks.needsWaiting() ? 1 : 0);
        }
    }

    /** Takes the errors of a program that has set no callback. Each starts with the name of its call. */
    private void warn(String message) {
        int count = warnings.merge(
                message.split(":", 2)[0], 1, (before, _) -> Math.min(before, MOST_WARNINGS_FOR_A_CALL) + 1);
        if (count <= MOST_WARNINGS_FOR_A_CALL) {
            LoggerFactory.getLogger(Session.class)
                    .warn(
                            "{}{}",
                            message,
                            count < MOST_WARNINGS_FOR_A_CALL ? "" : " (no more are shown for this call)");
        }
    }

    private void timeBeam(int lines, int nanoseconds) {
        channel.store(Protocol.BEAM_LINES, lines);
        channel.store(Protocol.BEAM_NANOSECONDS, nanoseconds);
    }

    private byte[] bytes() throws IOException {
        return requireNonNullElse(channel.bytes(), new byte[0]);
    }
}
