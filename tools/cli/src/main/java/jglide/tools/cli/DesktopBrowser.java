package jglide.tools.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.net.URI;
import java.util.List;
import jglide.tools.program.UserLocale;

/** The user's browser. {@link java.awt.Desktop} cannot reach it from a headless JVM. */
final class DesktopBrowser {
    private DesktopBrowser() {}

    static void open(URI address, PrintWriter err) {
        String system = System.getProperty("os.name");
        if (system.startsWith("Windows")) {
            start(List.of("rundll32", "url.dll,FileProtocolHandler", address.toString()), err);
        } else if (system.startsWith("Mac")) {
            start(List.of("open", address.toString()), err);
        } else if (System.getenv("DISPLAY") != null || System.getenv("WAYLAND_DISPLAY") != null) {
            // Without a display, xdg-open would start a text browser, which cannot show the page.
            start(List.of("xdg-open", address.toString()), err);
        }
    }

    private static void start(List<String> command, PrintWriter err) {
        try {
            UserLocale.restore(new ProcessBuilder(command))
                    .redirectErrorStream(true)
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start();
        } catch (IOException _) {
            err.println("jglide: " + command.getFirst() + " is missing; open the address in a browser");
        }
    }
}
