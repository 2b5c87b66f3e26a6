package jglide.tools.debugger;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.api.register.Address;
import jglide.api.register.Register;
import jglide.api.register.RegisterNames;
import jglide.traces.Invocation;
import jglide.traces.RegisterReader;
import jglide.traces.RegisterWriter;
import jglide.traces.TraceException;
import jglide.traces.TraceWriter;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;
import jglide.traces.card.Remark;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceFiles;
import org.jspecify.annotations.Nullable;

/** A frame of a register trace, cut into steps that each end in something drawn, a reset or a saved state. */
final class RegisterFrame extends Frame {
    /** The number of the frame's first access in a run from {@link #newRun}. */
    static final int FIRST = 1;

    private static final int MAX_LISTED = 200;

    /** What an access goes to. */
    private enum Target {
        TRIANGLE,
        FILL,
        SWAP,
        /** A vertex or a gradient of the next triangle. */
        PARAMETER,
        REGISTER,
        LFB,
        TEXTURE,
        /** A TMU that is not there. Glide writes to one between its writes to registers, to no effect. */
        NOWHERE,
        /** Configuration space, or the whole card for a reset or a saved state. */
        DEVICE
    }

    /** The number that {@code dump} and {@code diff} give the frame's first access. */
    private final long firstWrite;

    private final String traceName;
    private final int tmus;
    private final CardWrites writes;

    /** By the access that they stand before. */
    private final NavigableMap<Integer, List<String>> notes = new TreeMap<>();

    /** The access after each step's last. */
    private final int[] ends;

    RegisterFrame(int number, long firstCall, long firstWrite, String traceName, Board board, CardWrites writes) {
        super(number, firstCall);
        this.firstWrite = firstWrite;
        this.traceName = traceName;
        this.writes = writes;
        tmus = board.tmus();
        for (Remark remark : writes.remarks()) {
            if (remark.note() != null) {
                notes.computeIfAbsent(remark.position(), _ -> new ArrayList<>()).add(remark.note());
            }
        }
        ends = IntStream.rangeClosed(FIRST + 1, writes.size())
                .filter(end -> end == writes.size() || endsStep(end - 1))
                .toArray();
    }

    /** Returns a run to read a frame into. It starts with a swap, which the frame's first expectation may be about. */
    static CardWrites newRun() {
        CardWrites writes = new CardWrites();
        writes.add(Address.of(Register.SWAPBUFFER_CMD), 0, -1);
        return writes;
    }

    static RegisterFrame unpack(int number, long firstCall, long firstWrite, String traceName, byte[] packed)
            throws IOException {
        try (RegisterReader reader = (RegisterReader) TraceFiles.open(new ByteArrayInputStream(packed), traceName)) {
            CardWrites writes = new CardWrites();
            while (reader.read(writes)) {}
            return new RegisterFrame(number, firstCall, firstWrite, traceName, reader.board(), writes);
        }
    }

    @Override
    int size() {
        return ends.length;
    }

    @Override
    CallKind kind(int index) {
        return kindOfAccess(ends[index] - 1);
    }

    @Override
    String text(int index) {
        Set<String> parts = new LinkedHashSet<>();
        long from = numberOf(start(index)), to = numberOf(ends[index] - 1);
        parts.add(from == to ? "write " + to : "writes " + from + " to " + to);
        accesses(index).filter(this::setsState).forEach(access -> parts.add(name(access)));
        String last = kind(index) == CallKind.STATE ? "state" : name(ends[index] - 1);
        return last + "(" + String.join(", ", parts) + ")";
    }

    @Override
    List<String> notes(int index) {
        return notes.subMap(start(index), ends[index]).values().stream()
                .flatMap(List::stream)
                .toList();
    }

    @Override
    @Nullable
    Invocation invocation(int index) {
        return null;
    }

    @Override
    String writes(int index) {
        int first = Math.max(start(index), ends[index] - MAX_LISTED);
        StringBuilder text =
                new StringBuilder(first > start(index) ? first - start(index) + " earlier writes, then\n" : "");
        for (int access = first; access < ends[index]; access++) {
            text.append(numberOf(access) + " " + writes.access(access))
                    .append(target(access) == Target.NOWHERE ? " (no TMU)\n" : "\n");
        }
        return text.toString();
    }

    @Override
    long firstWrite() {
        return firstWrite;
    }

    long endWrite() {
        return numberOf(writes.size());
    }

    @Override
    long triangles(int index) {
        return 1;
    }

    @Override
    boolean mayHaveNewState(int index) {
        return index == 0 || kind(index - 1) != CallKind.DRAW || accesses(index).anyMatch(this::setsState);
    }

    @Override
    void play(int index, FramePlayer player) {
        play(player, start(index), ends[index]);
    }

    /** Later steps count on the registers and textures that this one writes. */
    @Override
    void skip(int index, FramePlayer player) {
        accesses(index)
                .filter(access -> kindOfAccess(access) == CallKind.STATE)
                .forEach(access -> play(player, access, access + 1));
    }

    @Override
    byte[] pack(Board board) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (RegisterWriter writer = OutputFormat.GTRACE.liveRegisterWriter(bytes, board)) {
            writes.copyTo(writer);
            keepQuick(writer);
        }
        return bytes.toByteArray();
    }

    @Override
    void save(TraceWriter writer, NavigableMap<Long, Edit> edits) throws IOException {
        List<Remark> remarks = writes.remarks();
        for (int access = FIRST, index = 0, next = 0; access <= writes.size(); access++) {
            // Up to here, the index is that of the step that holds the access before this one.
            boolean isUnedited = edits.floorKey(access == FIRST ? firstCall - 1 : firstCall + index) == null;
            for (; next < remarks.size() && remarks.get(next).position() == access; next++) {
                if (isUnedited || remarks.get(next).note() != null) {
                    remarks.get(next).copyTo(writer);
                }
            }
            if (access < writes.size()) {
                index += access == ends[index] ? 1 : 0;
                if (kindOfAccess(access) == CallKind.STATE || !edits.containsKey(firstCall + index)) {
                    ((RegisterWriter) writer).write(writes, access, access + 1);
                }
            }
        }
    }

    private void play(FramePlayer player, int from, int to) {
        try {
            writes.play(player.inspector.card(), from, to);
        } catch (UncheckedIOException e) {
            throw new UncheckedIOException(new TraceException(traceName, "restore: " + e.getMessage()));
        }
    }

    private long numberOf(int access) {
        return firstWrite + access - FIRST;
    }

    private int start(int index) {
        return index == 0 ? FIRST : ends[index - 1];
    }

    private IntStream accesses(int index) {
        return IntStream.range(start(index), ends[index]);
    }

    private boolean endsStep(int access) {
        return switch (target(access)) {
            case TRIANGLE, FILL, SWAP -> true;
            case LFB -> target(access + 1) != Target.LFB;
            case DEVICE -> !(writes.access(access) instanceof CardAccess.ConfigWrite);
            case PARAMETER, REGISTER, TEXTURE, NOWHERE -> false;
        };
    }

    private CallKind kindOfAccess(int access) {
        return switch (target(access)) {
            case TRIANGLE -> CallKind.DRAW;
            case FILL, LFB -> CallKind.PAINT;
            case SWAP -> CallKind.SWAP;
            case PARAMETER, REGISTER, TEXTURE, NOWHERE, DEVICE -> CallKind.STATE;
        };
    }

    private boolean setsState(int access) {
        Target target = target(access);
        return target == Target.REGISTER || target == Target.TEXTURE || target == Target.DEVICE;
    }

    private String name(int access) {
        return switch (writes.access(access)) {
            case CardAccess.Write write ->
                write.address() >= Address.TEXTURE
                        ? "texture memory"
                        : write.address() >= Address.LFB ? "LFB" : RegisterNames.of(write.address());
            case CardAccess.ConfigWrite _ -> "config";
            case CardAccess.Reset _ -> "reset";
            case CardAccess.Restore _ -> "saved state";
        };
    }

    private Target target(int access) {
        if (writes.isPlain(access)) {
            return targetOf(writes.address(access));
        }
        return !(writes.access(access) instanceof CardAccess.Write write)
                ? Target.DEVICE
                : write.mask() == 0 ? Target.NOWHERE : targetOf(write.address());
    }

    private Target targetOf(int address) {
        if (address >= Address.TEXTURE) {
            return Address.TEXTURE_TMU.get(address) < tmus ? Target.TEXTURE : Target.NOWHERE;
        } else if (address >= Address.LFB) {
            return Target.LFB;
        }
        int register = Address.REGISTER.get(address);
        return switch (register) {
            case Register.TRIANGLE_CMD, Register.TRIANGLE_CMD + Register.FLOAT -> Target.TRIANGLE;
            case Register.FASTFILL_CMD -> Target.FILL;
            case Register.SWAPBUFFER_CMD -> Target.SWAP;
            default -> register < Register.FBZ_COLOR_PATH ? Target.PARAMETER : Target.REGISTER;
        };
    }
}
