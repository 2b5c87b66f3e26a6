package jglide.tools.cli;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.Writer;
import java.nio.file.Path;
import java.util.List;
import jglide.api.Profile;
import jglide.tools.console.Exit;
import jglide.tools.console.Failures;
import jglide.tools.console.LineWriter;
import jglide.tools.console.StandardOutput;
import jglide.traces.Selection;
import jglide.traces.format.OutputFormat;
import jglide.traces.inspect.Region;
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
        versionProvider = Main.Version.class)
public final class Main {
    private record Named(String name, Class<? extends Subcommand> type) {}

    private static final List<Named> SUBCOMMANDS = List.of(
            new Named("demo", DemoCommand.class),
            new Named("replay", ReplayCommand.class),
            new Named("check", CheckCommand.class),
            new Named("info", InfoCommand.class),
            new Named("dump", DumpCommand.class),
            new Named("diff", DiffCommand.class),
            new Named("trim", TrimCommand.class),
            new Named("convert", ConvertCommand.class),
            new Named("debug", DebugCommand.class),
            new Named("pixel", PixelCommand.class),
            new Named("scene", SceneCommand.class),
            new Named("run", RunCommand.class),
            new Named("record", RecordCommand.class),
            new Named("library", LibraryCommand.class),
            new Named("completion", CompletionCommand.class),
            new Named("serve", ServeCommand.class),
            new Named("bench", BenchCommand.class));

    /** The system property by which the launcher says that standard error is a terminal. */
    private static final String ON_TERMINAL = "jglide.terminal";

    final InputStream stdin;
    final StandardOutput stdout;

    Main(InputStream stdin, OutputStream stdout) {
        this.stdin = stdin;
        this.stdout = new StandardOutput(stdout);
    }

    /** Runs a command, and exits with its status. */
    public static void main(String[] arguments) {
        if (File.separatorChar == '\\') {
            WindowsStart.preferSystemRandomNumbers();
            arguments = WindowsStart.arguments(arguments);
        }
        if (List.of(arguments).equals(List.of("--version"))) {
            // Loading picocli would take several times as long as all the rest.
            System.out.println(version());
        } else {
            VectorModule.loadUnlessSwitchedOff();
            Main main = new Main(System.in, new FileOutputStream(FileDescriptor.out));
            System.exit(main.execute(new OutputStreamWriter(System.err, System.err.charset()), arguments));
        }
    }

    int execute(Writer errors, String... arguments) {
        PrintWriter out = new LineWriter(new OutputStreamWriter(stdout, System.out.charset()), false);
        PrintWriter err = new LineWriter(errors, Boolean.getBoolean(ON_TERMINAL));
        for (String argument : arguments) {
            // Java has replaced bytes that it could not decode, so this would name another file.
            if (argument.contains("\uFFFD")) {
                err.println("jglide: " + argument + ": this name is not valid " + System.getProperty("native.encoding")
                        + "; rename it, or choose the locale that it was written in");
                return Exit.UNUSABLE;
            }
        }
        int status = commandLine(arguments).setOut(out).setErr(err).execute(arguments);
        out.flush();
        err.flush();
        IOException failure = stdout.failure();
        // A command that has failed has said why.
        return failure == null || status == Exit.UNUSABLE ? status : Math.max(status, Failures.report(failure, err));
    }

    /** Returns a parser for these arguments. Each subcommand costs start-up time, so it has only the one named, if any. */
    CommandLine commandLine(String... arguments) {
        List<Named> needed = SUBCOMMANDS;
        for (Named subcommand : SUBCOMMANDS) {
            if (arguments.length > 0 && subcommand.name.equals(arguments[0])) {
                needed = List.of(subcommand);
            }
        }
        CommandLine parser = new CommandLine(this);
        for (Named subcommand : needed) {
            parser.addSubcommand(subcommand.name, subcommand.type);
        }
        return parser.setExpandAtFiles(false)
                .registerConverter(Path.class, Converters.of(Converters::path))
                .registerConverter(Profile.class, Converters.of(Profile::named))
                .registerConverter(OutputFormat.class, Converters.of(OutputFormat::named))
                .registerConverter(Region.class, Converters.of(Region::parse))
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

    private static String version() {
        return "jglide " + Main.class.getPackage().getImplementationVersion();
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
            return new String[] {version()};
        }
    }
}
