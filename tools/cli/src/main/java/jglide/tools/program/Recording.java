package jglide.tools.program;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SequencedSet;
import java.util.concurrent.atomic.AtomicBoolean;
import jglide.bridge.recording.CaptureSignal;
import jglide.bridge.recording.RecordingGroup;
import jglide.bridge.recording.RecordingGroup.Member;
import jglide.bridge.recording.RecordingGroup.Trace;
import jglide.bridge.recording.RecordingPlan;
import jglide.tools.console.Plurals;
import jglide.tools.console.StatusLine;
import jglide.traces.format.OutputFile;

/** Runs a command, and waits for the traces of the Glide programs that it starts. */
public final class Recording {
    private static final int POLL_MILLISECONDS = 100, MOST_IDLE_LOOKS = 30;

    private final RecordingPlan plan;
    private final PrintWriter err;
    private final StatusLine status;
    private final SequencedSet<Trace> traces = new LinkedHashSet<>();
    private final AtomicBoolean requested = new AtomicBoolean();

    /** Prepares to record, with news on a stream. */
    public Recording(RecordingPlan plan, PrintWriter err) {
        this.plan = plan;
        this.err = err;
        status = new StatusLine(err);
    }

    /**
     * Returns the command's status.
     *
     * @param variables the settings, with this plan
     * @throws IOException if no trace was completed
     */
    public int run(List<String> command, Map<String, String> variables) throws IOException {
        if (plan.isOnDemand()) {
            CaptureSignal.handle(() -> requested.set(true));
        }
        try (RecordingGroup group = new RecordingGroup()) {
            Map<String, String> all = new HashMap<>(variables);
            all.put(group.variable().getKey(), group.variable().getValue());
            try (Program program = new Program(command, all)) {
                if (plan.isOnDemand()) {
                    err.println("jglide: " + CaptureSignal.instructions());
                }
                List<Member> members = follow(program, group);
                status.hide();
                int result = program.await(err);
                conclude(group, members, command.getFirst() + " ended with status " + result);
                return result;
            }
        }
    }

    /**
     * A script may leave its game running in the background. Such processes are waited for: without end while there is
     * no trace, and otherwise for a moment, since they may be servers that never end.
     */
    private List<Member> follow(Program program, RecordingGroup group) throws IOException {
        for (int idleLooks = 0, emptyLooks = 0; ; program.pause(POLL_MILLISECONDS)) {
            boolean ended = program.hasEnded();
            List<Member> members = group.members();
            if (requested.getAndSet(false)) {
                group.request();
            }
            show(members);
            List<ProcessHandle> left = ended ? leftBehind(program, group, members) : List.of();
            if (program.isInterrupted()) {
                left.forEach(ProcessHandle::destroy);
            }
            if (!ended || members.stream().anyMatch(Member::running)) {
                idleLooks = 0;
                continue;
            }
            // A process can hide from one look, just as it starts another program.
            emptyLooks = left.isEmpty() ? emptyLooks + 1 : 0;
            if (emptyLooks > 1 || ++idleLooks > MOST_IDLE_LOOKS && (!traces.isEmpty() || program.isInterrupted())) {
                return group.members().equals(members) ? members : follow(program, group);
            }
            if (idleLooks == MOST_IDLE_LOOKS && traces.isEmpty() && !left.isEmpty()) {
                status.hide();
                err.println("jglide: waiting for "
                        + left.getFirst().info().command().orElse("a process") + ", which runs in the background");
            }
        }
    }

    private static List<ProcessHandle> leftBehind(Program program, RecordingGroup group, List<Member> members) {
        return program.offspring(group.variable()).stream()
                .filter(process -> members.stream().noneMatch(member -> member.processId() == process.pid()))
                .toList();
    }

    private void show(List<Member> members) {
        for (Member member : members) {
            for (Trace trace : member.traces()) {
                if (traces.add(trace) && trace.frames() > 0) {
                    status.hide();
                    announce(trace);
                }
            }
        }
        List<Member> running = members.stream().filter(Member::running).toList();
        if (!running.isEmpty()) {
            long frames = running.stream().mapToLong(Member::frames).sum();
            status.show("recording: "
                    + amount(frames, running.stream().mapToLong(Member::bytes).sum()));
        }
    }

    private void conclude(RecordingGroup group, List<Member> members, String ending) throws IOException {
        boolean failed = members.stream().anyMatch(Member::failed);
        if (traces.isEmpty()) {
            boolean hadFrames = members.stream().anyMatch(member -> member.frames() > 0);
            throw new IOException(
                    failed
                            ? plan.trace() + ": the recording was not completed"
                            : "nothing was recorded: " + ending + " before "
                                    + (hadFrames
                                            ? "a capture was asked for"
                                            : "jglide's " + System.mapLibraryName("glide2x") + " had drawn for it"));
        }
        // A trace without frames has left the user's name to any that has some.
        boolean nameIsFree = !group.isNameClaimed();
        for (Trace trace : traces) {
            if (trace.frames() == 0) {
                Path target = OutputFile.prepare(plan.trace());
                announce(
                        nameIsFree
                                ? new Trace(Files.move(trace.file(), target, StandardCopyOption.ATOMIC_MOVE), 0)
                                : trace);
                nameIsFree = false;
            }
        }
        if (failed) {
            err.println("jglide: another recording was not completed");
        }
    }

    private void announce(Trace trace) {
        Path here = Path.of("").toAbsolutePath(), file = trace.file();
        err.println("jglide: recorded "
                + (file.startsWith(here) && !plan.trace().isAbsolute() ? here.relativize(file) : file) + ": "
                + amount(trace.frames(), file.toFile().length()));
    }

    private static String amount(long frames, long bytes) {
        return Plurals.count(frames, "frame") + String.format(Locale.ROOT, ", %.1f MB", bytes / 1e6);
    }
}
