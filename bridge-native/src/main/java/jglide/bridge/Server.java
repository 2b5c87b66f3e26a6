package jglide.bridge;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jglide.api.Card;
import jglide.api.Device;
import jglide.api.Glide;
import jglide.bridge.card.CardSession;
import jglide.bridge.channel.Connection;
import jglide.bridge.channel.Protocol;
import jglide.bridge.channel.RingChannel;
import jglide.bridge.recording.Captures;
import jglide.bridge.recording.RecordingPlan;
import jglide.bridge.window.Monitor;
import jglide.bridge.window.Window;
import jglide.traces.record.CardRecorder;
import jglide.traces.record.Recorder;
import org.jspecify.annotations.Nullable;

/** What a JVM does that {@code libglide2x.so} or {@code libjglide_card.so} has started. */
public final class Server {
    private final RingChannel channel;
    private final Map<String, String> environment;
    private final Settings settings;

    private Server(Connection connection, Map<String, String> environment) {
        this.channel = new RingChannel(connection);
        this.environment = environment;
        this.settings = Settings.of(environment);
    }

    /**
     * Carries out the program's calls until it is gone.
     *
     * @param overrides settings such as {@code JGLIDE_BOARD=4,2,4}, which count before the environment's
     * @throws IOException if the library did not start this process, the calls are damaged, or the trace cannot be written
     * @throws IllegalArgumentException if a setting is of no use
     */
    public static void serve(List<String> overrides) throws IOException {
        Map<String, String> environment = new HashMap<>(System.getenv());
        for (String override : overrides) {
            String[] nameAndValue = override.split("=", 2);
            environment.put(nameAndValue[0], nameAndValue.length > 1 ? nameAndValue[1] : "");
        }
        Server server = new Server(Connection.inherited(), environment);
        if (environment.getOrDefault("JGLIDE_CLIENT", "").equals("card")) {
            server.serveCard();
        } else {
            server.serveGlide();
        }
    }

    private void serveCard() throws IOException {
        try (Card card = Card.open(settings.backend(), settings.options())) {
            RecordingPlan plan = settings.recording();
            if (plan == null) {
                new CardSession(channel, card, card, () -> {}).run();
                return;
            }
            CardRecorder recorder = new CardRecorder(card, settings.options());
            try (Captures captures = new Captures(plan, settings.options(), environment, recorder::start)) {
                CardSession session = new CardSession(channel, recorder, card, captures::request);
                recorder.onFrame(captures::endFrame);
                captures.keepWithoutFramesIf(session::hasWritten);
                session.run();
            }
        }
    }

    private void serveGlide() throws IOException {
        try (Device device = Device.open(settings.backend(), settings.options())) {
            RecordingPlan plan = settings.recording();
            if (plan == null) {
                runSession(device, device.glide(), null);
                return;
            }
            Recorder recorder = Recorder.standBy(device, settings.options(), plan.isOnDemand());
            try (Captures captures = new Captures(plan, settings.options(), environment, recorder::start)) {
                recorder.onFrame(captures::endFrame);
                captures.keepWithoutFramesIf(recorder::hasDrawn);
                if (!isSoftware()) {
                    recorder.note("the checksums are those of the backend " + settings.backend());
                }
                runSession(device, recorder, plan.isOnDemand() ? captures::request : null);
            }
        }
    }

    private void runSession(Device device, Glide target, @Nullable Runnable captureKey) throws IOException {
        Window.Owner program =
                new Window.Owner(() -> channel.load(Protocol.PROGRAM_ID), captureKey, settings.fullScreen());
        // A native library shows its own frames.
        Window.Source windows =
                isSoftware() ? Window.onScreen(environment.getOrDefault("DISPLAY", ""), program) : (_, _, _) -> null;
        try (Monitor monitor = new Monitor(device, windows)) {
            new Session(channel, target, device, monitor).run();
        }
    }

    private boolean isSoftware() {
        return settings.backend().equals(Device.DEFAULT_BACKEND);
    }
}
