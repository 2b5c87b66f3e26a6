package jglide.bridge.backend;

import com.sun.jna.Function;
import com.sun.jna.FunctionMapper;
import com.sun.jna.Library;
import com.sun.jna.Native;
import com.sun.jna.NativeLibrary;
import com.sun.jna.Platform;
import com.sun.jna.platform.win32.Kernel32;
import java.io.IOException;
import java.io.InputStream;
import java.lang.invoke.MethodHandles;
import java.lang.reflect.Method;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One instance of a native Glide library, whose global variables no other device shares. */
record LoadedLibrary(Path file, NativeLibrary handle, Functions functions) implements AutoCloseable {
    /** Linux's flags for {@code dlopen}. Without {@code RTLD_GLOBAL}, two libraries do not bind to each other. */
    private static final int RTLD_NOW = 2, RTLD_NOLOAD = 4;

    private static final int MOST_NAMED = 8;

    /** Is synchronized so that two threads cannot both find a library unused. */
    static synchronized LoadedLibrary load(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new IllegalArgumentException(file + ": no such library");
        }
        NativeLibrary handle;
        try {
            handle = isLoaded(file) ? openCopy(file) : open(file);
        } catch (IOException | UnsatisfiedLinkError e) {
            // JNA lists each of its attempts. The first is the system's answer.
            String cause = String.valueOf(e.getMessage()).replaceFirst("^Unable to load.*\n", "");
            throw new IllegalArgumentException(
                    file + ": cannot load it: " + cause.lines().findFirst().orElse(""), e);
        }
        List<String> missing = Arrays.stream(Functions.class.getMethods())
                .filter(function -> find(handle, exportedName(handle, function)) == null)
                .map(Method::getName)
                .sorted()
                .toList();
        if (!missing.isEmpty()) {
            handle.close();
            int named = Math.min(missing.size(), MOST_NAMED);
            throw new IllegalArgumentException(file + ": not a whole Glide 2 library: it lacks "
                    + String.join(", ", missing.subList(0, named))
                    + (named < missing.size() ? " and " + (missing.size() - named) + " more" : ""));
        }
        return new LoadedLibrary(file, handle, bind(handle));
    }

    /** Returns a function that is not Glide's, if the library has it. */
    @Nullable
    Function find(String name) {
        return find(handle, name);
    }

    @Override
    public void close() {
        Native.unregister(functions.getClass());
        handle.close();
    }

    private static @Nullable Function find(NativeLibrary handle, String name) {
        try {
            return handle.getFunction(name);
        } catch (UnsatisfiedLinkError _) {
            return null;
        }
    }

    /** A wrapper that is built for DOSBox-X on Windows may have only 3dfx's decorated names, even on 64 bits. */
    private static String exportedName(NativeLibrary handle, Method function) {
        String plain = function.getName();
        return find(handle, plain) != null ? plain : "_" + plain + "@" + Integer.BYTES * function.getParameterCount();
    }

    private static boolean isLoaded(Path file) {
        if (Platform.isWindows()) {
            return Kernel32.INSTANCE.GetModuleHandle(
                            file.toAbsolutePath().normalize().toString())
                    != null;
        }
        NativeLibrary process = NativeLibrary.getProcess();
        Object loaded = process.getFunction("dlopen")
                .invokePointer(new Object[] {file.toAbsolutePath().toString(), RTLD_NOW | RTLD_NOLOAD});
        if (loaded != null) {
            process.getFunction("dlclose").invokeVoid(new Object[] {loaded});
        }
        return loaded != null;
    }

    private static NativeLibrary open(Path file) {
        return NativeLibrary.getInstance(
                file.toAbsolutePath().normalize().toString(),
                Platform.isWindows()
                        ? Map.of(Library.OPTION_FUNCTION_MAPPER, (FunctionMapper) LoadedLibrary::exportedName)
                        : Map.of(Library.OPTION_OPEN_FLAGS, RTLD_NOW));
    }

    /** The system loads a file only once. */
    private static NativeLibrary openCopy(Path file) throws IOException {
        Path copy = Files.createTempFile("jglide", "-" + file.getFileName());
        try {
            Files.write(copy, Files.readAllBytes(file));
            return open(copy);
        } finally {
            // Windows keeps a file that is loaded.
            if (!copy.toFile().delete()) {
                copy.toFile().deleteOnExit();
            }
        }
    }

    /** Direct mapping binds a class to one library, so each gets a class of its own from the same bytes. */
    private static Functions bind(NativeLibrary handle) {
        try (InputStream template = Functions.class.getResourceAsStream("DirectFunctions.class")) {
            Class<?> type = MethodHandles.lookup()
                    .defineHiddenClass(Objects.requireNonNull(template).readAllBytes(), true)
                    .lookupClass();
            Native.register(type, handle);
            return (Functions) type.getDeclaredConstructor().newInstance();
        } catch (IOException | ReflectiveOperationException e) {
            throw new LinkageError("cannot bind " + handle.getFile(), e);
        }
    }
}
