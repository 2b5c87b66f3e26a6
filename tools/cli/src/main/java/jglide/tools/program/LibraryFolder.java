package jglide.tools.program;

import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;

/** The folder in which the build leaves the native library and its header. */
public final class LibraryFolder {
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

    /** Returns the library for programs of 32 or 64 bits. */
    public Path library(int bits) throws IOException {
        Path library = folder.resolve("lib" + bits + "/libglide2x.so");
        if (Files.notExists(library)) {
            throw new IOException(
                    "the " + bits + "-bit libglide2x.so was not built, which takes Linux and a C compiler (apt install "
                            + (bits == 32 ? "gcc-multilib" : "gcc") + "); then delete target/launcher to build again");
        }
        return library;
    }

    /** Returns the C header. */
    public Path header() {
        return folder.resolve("include/glide.h");
    }

    /** Returns a value for {@code LD_LIBRARY_PATH}. The loader skips the library of the wrong size. */
    String searchPath() throws IOException {
        return library(64).getParent() + ":" + folder.resolve("lib32");
    }
}
