package jglide.tools.cli;

import java.io.PrintWriter;
import jglide.api.Profile;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.IVersionProvider;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The entry point. */
@Command(
        name = "jglide",
        description = "Replays, checks and times recordings of 3dfx Glide on a bit-exact software Voodoo 1.",
        scope = ScopeType.INHERIT,
        mixinStandardHelpOptions = true,
        sortOptions = false,
        versionProvider = Main.Version.class,
        subcommands = {
            ReplayCommand.class,
            CheckCommand.class,
            BenchCommand.class,
        })
public final class Main {
    private Main() {}

    /** Runs a command, and exits with its status. */
    public static void main(String[] arguments) {
        System.exit(commandLine().execute(arguments));
    }

    static CommandLine commandLine() {
        return new CommandLine(new Main())
                .setExpandAtFiles(false)
                .registerConverter(Profile.class, Converters.of(Profile::named))
                .registerConverter(Selection.class, Converters.of(Selection::parse))
                .setParameterExceptionHandler((failure, _) -> misuse(failure))
                .setExecutionExceptionHandler((failure, command, _) -> Failures.report(failure, command.getErr()));
    }

    @Option(
            names = {"-v", "--verbose"},
            scope = ScopeType.INHERIT,
            description = "Log what is being done, and where errors arise.")
    void verbose(boolean on) {
        if (on) {
            Logging.beVerbose();
        }
    }

    private static int misuse(ParameterException failure) {
        CommandLine command = failure.getCommandLine();
        PrintWriter err = command.getErr();
        if (command.getParent() == null && String.valueOf(failure.getMessage()).startsWith("Missing")) {
            command.usage(err);
        } else {
            err.println("jglide: " + failure.getMessage());
            UnmatchedArgumentException.printSuggestions(failure, err);
            err.println("See '" + command.getCommandSpec().qualifiedName() + " --help'.");
        }
        return Exit.UNUSABLE;
    }

    static final class Version implements IVersionProvider {
        @Override
        public String[] getVersion() {
            return new String[] {"jglide " + Main.class.getPackage().getImplementationVersion()};
        }
    }
}
