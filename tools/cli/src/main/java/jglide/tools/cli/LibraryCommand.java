package jglide.tools.cli;

import java.io.IOException;
import jglide.tools.console.Exit;
import jglide.tools.program.LibraryFolder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** {@code jglide library}. */
@Command(
        description =
                "Print the path of libglide2x.so or glide2x.dll, which gives native programs the software Voodoo 1.")
final class LibraryCommand extends Subcommand {
    @Option(names = "--32", description = "That of the library for 32-bit programs.")
    private boolean narrow;

    @Option(names = "--header", description = "That of its C header.")
    private boolean header;

    @Option(names = "--card", description = "That of the library that gives emulators the card.")
    private boolean card;

    @Override
    int run() throws IOException {
        LibraryFolder folder = LibraryFolder.find();
        out().println(header ? folder.header(card) : folder.library(narrow ? 32 : 64, card));
        return Exit.OK;
    }
}
