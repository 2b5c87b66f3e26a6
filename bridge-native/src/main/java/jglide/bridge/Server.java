package jglide.bridge;

import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jglide.api.Device;
import jglide.bridge.channel.Channel;
import jglide.bridge.channel.Connection;
import jglide.bridge.window.Monitor;
import jglide.bridge.window.X11Window;

/** What a JVM does that {@code libglide2x.so} has started. */
public final class Server {
    private Server() {}

    /**
     * Carries out the program's calls until it is gone.
     *
     * @param overrides settings such as {@code JGLIDE_BOARD=4,2,4}, which count before the environment's
     * @throws IOException if the library did not start this process, the calls are damaged, or the trace cannot be written
     * @throws IllegalArgumentException if a setting is of no use
     */
    public static void serve(List<String> overrides) throws IOException {
        Connection connection = new Connection();
        Map<String, String> environment = new HashMap<>(System.getenv());
        for (String override : overrides) {
            String[] nameAndValue = override.split("=", 2);
            environment.put(nameAndValue[0], nameAndValue.length > 1 ? nameAndValue[1] : "");
        }
        Settings settings = Settings.of(environment);
        // A native library shows its own frames.
        String display =
                settings.backend().equals(Device.DEFAULT_BACKEND) ? environment.getOrDefault("DISPLAY", "") : "";
        try (Device device = Device.open(settings.backend(), settings.options());
                Monitor monitor = new Monitor(
                        device,
                        (parent, width, height) ->
                                X11Window.open(display, parent, width, height, connection::endProgram))) {
            new Session(new Channel(connection.memory(), connection), device.glide(), device.glide(), monitor).run();
        }
    }
}
