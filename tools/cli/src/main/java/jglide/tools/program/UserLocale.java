package jglide.tools.program;

/** The user's own locale, which the launcher replaces if Java could not read file names under it. */
public final class UserLocale {
    private UserLocale() {}

    /** Gives it back to a program that is about to be started, and returns the builder. */
    public static ProcessBuilder restore(ProcessBuilder program) {
        String original = System.getProperty("jglide.LC_ALL");
        if (original != null) {
            program.environment().compute("LC_ALL", (_, _) -> original.isEmpty() ? null : original);
        }
        return program;
    }
}
