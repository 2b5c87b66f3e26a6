package jglide.tools.program;

import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;

/** The folder in which the build leaves the native library and its header. */
public final class LibraryFolder {
    static final boolean WINDOWS = File.separatorChar == '\\';

    private final Path folder;

    private LibraryFolder(Path folder) {
        this.folder = folder;
    }

    /** Finds the folder beside the jars of an archive, or else that of the project that this code was built in. */
    public static LibraryFolder find() throws IOException {
        Path code;
        try {
            code = Path.of(LibraryFolder.class
                    .getProtectionDomain()
                    .getCodeSource()
                    .getLocation()
                    .toURI());
        } catch (URISyntaxException e) {
            throw new IOException(e);
        }
        Stream<Path> built = Stream.iterate(code, Objects::nonNull, Path::getParent)
                .map(ancestor -> ancestor.resolve("bridge-native/target/native"));
        return Stream.concat(Stream.of(code.resolveSibling("native")), built)
                .filter(Files::isDirectory)
                .map(LibraryFolder::new)
                .findFirst()
                .orElseThrow(
                        () -> new IOException("the native library is gone; delete target/launcher to build it again"));
    }

    /** Returns Glide, or else the card's library, for programs of 32 or 64 bits. */
    public Path library(int bits, boolean card) throws IOException {
        String name = card ? "jglide_card" : "glide2x";
        Path library = folder(bits).resolve(System.mapLibraryName(name));
        if (Files.notExists(library)) {
            String need = WINDOWS
                    ? "MinGW where the archive is built"
                    : "Linux and a C compiler (apt install " + (bits == 32 ? "gcc-multilib" : "gcc")
                            + "); then delete target/launcher to build again";
            throw new IOException(
                    "the " + bits + "-bit " + library.getFileName() + " was not built, which takes " + need);
        }
        return library;
    }

    /** Returns the C header of Glide, or else of the card. */
    public Path header(boolean card) {
        return folder.resolve("include").resolve(card ? "jglide_card.h" : "glide.h");
    }

    /** Has a program with this environment find the libraries first. The loader skips those of the wrong size. */
    void offerTo(Map<String, String> environment) throws IOException {
        library(64, false);
        String variable = WINDOWS
                ? environment.keySet().stream()
                        .filter("PATH"::equalsIgnoreCase)
                        .findFirst()
                        .orElse("PATH")
                : "LD_LIBRARY_PATH";
        environment.merge(
                variable,
                folder(64) + File.pathSeparator + folder(32),
                (old, ours) -> old.isEmpty() ? ours : ours + File.pathSeparator + old);
    }

    private Path folder(int bits) {
        return folder.resolve((WINDOWS ? "win" : "lib") + bits);
    }
}
