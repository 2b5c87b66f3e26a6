package jglide.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.EOFException;
import java.io.IOException;
import jglide.api.Device;
import jglide.api.Glide;
import jglide.api.Profile;
import jglide.bridge.channel.Arguments;
import jglide.bridge.channel.CallDecoder;
import jglide.bridge.channel.Channel;
import jglide.bridge.channel.Protocol;
import jglide.bridge.channel.Reply;
import jglide.bridge.lfb.MappedLocks;
import jglide.bridge.window.Monitor;
import jglide.traces.Call;

/** Takes one program's messages from a channel and carries them out. */
final class Session implements AutoCloseable {
    private static final Call[] CALLS = Call.values();

    private final Glide target;
    private final Arguments in;
    private final Reply out;
    private final MappedLocks locks;
    private final CallDecoder decoder, lockedDecoder;

    /**
     * Prepares a session.
     *
     * @param target where the program's calls go: the device, or a recorder of it
     * @param device the device itself, for what the program has not asked for
     */
    Session(Channel channel, Glide target, Device device, Profile profile, Monitor monitor) {
        this.target = target;
        in = new Arguments(channel);
        out = new Reply(channel);
        locks = new MappedLocks(
                target,
                device.glide(),
                profile,
                channel.region(Protocol.READ_LFB, Protocol.LFB_BYTES),
                channel.region(Protocol.WRITE_LFB, Protocol.LFB_BYTES));
        Glide watched = new HeadlessWarmUp(monitor.watch(locks), device::warmUp, monitor::hasWindow, System::nanoTime);
        decoder = new CallDecoder(watched, target, in, out);
        lockedDecoder = new CallDecoder(watched, locks.drawsUnderLock(), in, out);
        channel.onHeartbeat(() -> {
            if (monitor.isDue()) {
                monitor.refresh(in.position(), locks.collectStores());
            }
        });
    }

    /** Returns when the program is gone. A call that it had only half written is dropped. */
    void run() throws IOException {
        try {
            in.checkFingerprint();
            while (true) {
                serveNext();
            }
        } catch (EOFException _) {
            locks.collectStores();
        }
    }

    @Override
    public void close() {
        locks.close();
    }

    private void serveNext() throws IOException {
        if (!locks.isOpen()) {
            in.drawTriangles(target);
        }
        int code = in.word();
        if (code == Protocol.MESSAGE_VERTEX) {
            in.keepVertex();
        } else if (code == Protocol.MESSAGE_SYNCHRONIZE) {
            out.begin(0);
        } else if (code == Protocol.MESSAGE_DECODE_3DF) {
            TextureFiles.decode(new String(in.bytes(), UTF_8), in.bytes(), out);
        } else if (locks.isOpen()) {
            // The program waits for each call now, so what is in the mapping came before it.
            locks.collectStores();
            lockedDecoder.decode(code);
            locks.followCall(CALLS[code]);
        } else {
            decoder.decode(code);
        }
        if (out.isBegun()) {
            out.send(in.position(), locks.isOpen());
        }
    }
}
