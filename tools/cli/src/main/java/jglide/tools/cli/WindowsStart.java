package jglide.tools.cli;

import com.sun.jna.platform.win32.Shell32Util;
import java.nio.charset.Charset;
import java.security.Security;
import java.util.Arrays;

/** What a JVM on Windows needs before it runs a command. */
final class WindowsStart {
    private WindowsStart() {}

    /** Java's own random numbers are seeded from the list of network interfaces, which crashes under Wine. */
    static void preferSystemRandomNumbers() {
        Security.setProperty("security.provider.1", "SunMSCAPI");
        Security.setProperty("security.provider.2", "SUN");
    }

    /**
     * Returns the arguments as they were typed. Java turns a character that the code page lacks into another, or into a
     * wildcard, so {@code jglide.cmd} also passes them in a variable.
     */
    static String[] arguments(String[] fromJava) {
        String variable = System.getProperty("jglide.arguments");
        String typed = variable == null ? null : System.getenv(variable);
        Charset codePage = Charset.forName(System.getProperty("native.encoding"));
        if (typed == null || codePage.newEncoder().canEncode(typed)) {
            return fromJava;
        }
        String[] words = Shell32Util.CommandLineToArgv("jglide " + typed);
        return Arrays.copyOfRange(words, 1, words.length);
    }
}
