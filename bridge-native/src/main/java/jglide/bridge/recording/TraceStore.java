package jglide.bridge.recording;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.traces.Selection;
import jglide.traces.edit.Trimmer;
import jglide.traces.format.OutputFile;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import org.jspecify.annotations.Nullable;

/**
 * The files of a program's traces. Only the first trace of a {@code record} command replaces a file, the one that the
 * user named, and only when it is complete. Any other takes the first free name: {@code game.gtrace}, {@code
 * game-2.gtrace} and so on. Until it has one, its name starts with {@code partial-}.
 */
final class TraceStore {
    private final Path target;
    private final String name;
    private final OutputFormat format;
    private final DeviceOptions options;
    private final GroupMember member;
    private final Captures.Source source;
    private final Set<Take> takes = ConcurrentHashMap.newKeySet();

    /** Where the whole run's trace goes, once it has a frame. */
    private @Nullable Path destination;

    TraceStore(Path trace, DeviceOptions options, GroupMember member, Captures.Source source) throws IOException {
        this.options = options;
        this.member = member;
        this.source = source;
        target = OutputFile.prepare(trace);
        name = String.valueOf(trace.getFileName());
        format = requireNonNullElse(OutputFormat.of(trace), OutputFormat.GTRACE);
    }

    /** Starts the trace of the whole run. A pipe or a device is written as it is. */
    Take startWhole() throws IOException {
        if (isStream()) {
            destination = target;
        }
        return start(isStream() ? target : partial(name), 0);
    }

    /** Starts a trace from which frames are to be cut. */
    Take startTemporary(long firstFrame) throws IOException {
        return start(partial(format == OutputFormat.GTRACE ? name : name + ".gtrace"), firstFrame);
    }

    private Take start(Path file, long firstFrame) throws IOException {
        Take take = new Take(file, firstFrame, source.start(file));
        takes.add(take);
        return take;
    }

    /** Gives the whole run's trace its name, so that it is found even if this JVM is killed. */
    void name(Take take) throws IOException {
        if (destination == null) {
            destination = claim(true);
            if (!Files.exists(destination) || Files.size(destination) == 0) {
                take.moveTo(destination);
            }
        }
    }

    /** Completes the whole run's trace. */
    void keep(Take take, long frames) throws IOException {
        Path file = destination == null ? claim(false) : destination;
        if (!take.file().equals(file)) {
            take.moveTo(file);
        }
        member.report(file, frames, !file.equals(target));
    }

    /** Makes a trace of some frames of a take, which may still be growing, and returns remarks on it. */
    List<String> cut(Take take, Selection frames) throws IOException {
        Path cut = isStream() ? target : partial(name);
        Trimmer.Result result;
        Path file = null;
        try {
            result = trim(take, frames, cut);
            file = isStream() ? cut : Files.move(cut, claim(true), StandardCopyOption.ATOMIC_MOVE);
        } finally {
            // Once the file has moved, its old name may belong to a take that the program has just started.
            if (file == null && !cut.equals(target)) {
                Files.deleteIfExists(cut);
            }
        }
        member.report(file, result.frames(), true);
        return result.remarks();
    }

    private Trimmer.Result trim(Take take, Selection frames, Path file) throws IOException {
        try (OutputFile out = OutputFile.createEvenAtExit(file)) {
            Trimmer trimmer =
                    new Trimmer(TraceSource.of(take.file()), new BackendChoice(Device.DEFAULT_BACKEND, options));
            Trimmer.Result result = trimmer.trim(frames, format, out.stream());
            out.commit();
            return result;
        }
    }

    void discard(Take take) throws IOException {
        takes.remove(take);
        if (!take.file().equals(target)) {
            Files.delete(take.file());
        }
    }

    /** Returns the size of the takes. */
    long bytes() {
        return takes.stream().mapToLong(take -> take.file().toFile().length()).sum();
    }

    private boolean isStream() {
        return Files.exists(target) && !Files.isRegularFile(target);
    }

    /** Under {@code record}, a trace without frames leaves the user's name to a later one. */
    private Path claim(boolean hasFrames) throws IOException {
        if (member.isAlone() ? create(target) || Files.size(target) == 0 : hasFrames && member.claimName()) {
            return target;
        }
        return createFree(name, 2);
    }

    private Path partial(String of) throws IOException {
        return createFree("partial-" + ProcessHandle.current().pid() + "-" + of, 1);
    }

    /** Creates the first file that does not exist yet among those of a name, with a number before its extension. */
    private Path createFree(String plain, int firstNumber) throws IOException {
        for (int number = firstNumber; ; number++) {
            Path file = target.resolveSibling(
                    number == 1 ? plain : plain.replaceFirst("(?i)(\\.\\w+(\\.gz)?)?$", "-" + number + "$0"));
            if (create(file)) {
                return file;
            }
        }
    }

    private static boolean create(Path file) throws IOException {
        try {
            Files.createFile(file);
            return true;
        } catch (FileAlreadyExistsException _) {
            return false;
        }
    }
}
