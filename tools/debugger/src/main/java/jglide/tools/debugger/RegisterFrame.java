package jglide.tools.debugger;

import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.api.Card;
import jglide.api.register.Address;
import jglide.api.register.Register;
import jglide.api.register.RegisterNames;
import jglide.traces.Invocation;
import jglide.traces.card.CardWrites;
import org.jspecify.annotations.Nullable;

/** A frame of a register stream, cut into steps that each end in something drawn. */
final class RegisterFrame extends Frame {
    /** Marks the address of a 16-bit write. */
    private static final int NARROW = 1 << 31;

    private static final int MAX_LISTED = 200;

    /** What a write goes to. Glide writes to a TMU that is not there between writes to registers, to no effect. */
    private enum Target {
        TRIANGLE,
        FILL,
        SWAP,
        REGISTER,
        LFB,
        TEXTURE,
        NOWHERE
    }

    private final int tmus;

    /** Each write's address and then its value. */
    private final int[] words;

    /** The write after each step's last. */
    private final int[] ends;

    private RegisterFrame(int number, long firstCall, Board board, int[] words) {
        super(number, firstCall);
        tmus = board.tmus();
        this.words = words;
        int writes = words.length / 2;
        ends = IntStream.rangeClosed(1, writes)
                .filter(end -> end == writes || endsStep(end - 1))
                .toArray();
    }

    /** Returns writes as {@link #unpack} takes them. */
    static byte[] pack(CardWrites writes) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * Integer.BYTES * writes.size());
        for (int write = 0; write < writes.size(); write++) {
            if (!writes.isPlain(write)) {
                throw new IllegalArgumentException("the debugger cannot step through " + writes.access(write));
            }
            bytes.putInt(writes.address(write) | (writes.isNarrow(write) ? NARROW : 0))
                    .putInt(writes.value(write));
        }
        return bytes.array();
    }

    static RegisterFrame unpack(int number, long firstCall, Board board, byte[] packed) {
        int[] words = new int[packed.length / Integer.BYTES];
        ByteBuffer.wrap(packed).asIntBuffer().get(words);
        return new RegisterFrame(number, firstCall, board, words);
    }

    @Override
    int size() {
        return ends.length;
    }

    @Override
    CallKind kind(int index) {
        return switch (target(ends[index] - 1)) {
            case TRIANGLE -> CallKind.DRAW;
            case FILL, LFB -> CallKind.PAINT;
            case SWAP -> CallKind.SWAP;
            case REGISTER, TEXTURE, NOWHERE -> CallKind.STATE;
        };
    }

    @Override
    String text(int index) {
        Set<String> parts = new LinkedHashSet<>();
        int writes = ends[index] - start(index);
        parts.add(writes + (writes == 1 ? " write" : " writes"));
        for (int write = start(index); write < ends[index]; write++) {
            if (isState(write)) {
                parts.add(name(write));
            }
        }
        return (kind(index) == CallKind.STATE ? "writes" : name(ends[index] - 1)) + "(" + String.join(", ", parts)
                + ")";
    }

    @Override
    List<String> notes(int index) {
        return List.of();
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
        for (int write = first; write < ends[index]; write++) {
            text.append("%06X ← %08X  %s\n".formatted(words[2 * write] & ~NARROW, words[2 * write + 1], name(write)));
        }
        return text.toString();
    }

    @Override
    int triangles(int index) {
        return 1;
    }

    @Override
    boolean mayHaveNewState(int index) {
        return index == 0
                || kind(index - 1) != CallKind.DRAW
                || IntStream.range(start(index), ends[index]).anyMatch(this::isState);
    }

    @Override
    void play(int index, FramePlayer player) {
        for (int write = start(index); write < ends[index]; write++) {
            write(write, player.inspector.card());
        }
    }

    /** Later steps count on the registers and textures that this one writes. */
    @Override
    void skip(int index, FramePlayer player) {
        for (int write = start(index); write < ends[index]; write++) {
            if (target(write) == Target.REGISTER || target(write) == Target.TEXTURE) {
                write(write, player.inspector.card());
            }
        }
    }

    @Override
    byte[] pack(Board board) {
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES * words.length);
        bytes.asIntBuffer().put(words);
        return bytes.array();
    }

    private boolean endsStep(int write) {
        return switch (target(write)) {
            case TRIANGLE, FILL, SWAP -> true;
            case LFB -> target(write + 1) != Target.LFB;
            case REGISTER, TEXTURE, NOWHERE -> false;
        };
    }

    /** Returns whether a write changes more than the next triangle's vertices and gradients. */
    private boolean isState(int write) {
        return target(write) == Target.TEXTURE
                || (target(write) == Target.REGISTER
                        && Address.REGISTER.get(words[2 * write]) >= Register.FBZ_COLOR_PATH);
    }

    private String name(int write) {
        return switch (target(write)) {
            case TRIANGLE, FILL, SWAP, REGISTER -> RegisterNames.of(words[2 * write]);
            case LFB -> "LFB";
            case TEXTURE -> "texture memory";
            case NOWHERE -> "no TMU";
        };
    }

    private int start(int index) {
        return index == 0 ? 0 : ends[index - 1];
    }

    private Target target(int write) {
        return target(words[2 * write], tmus);
    }

    private static Target target(int address, int tmus) {
        if ((address & Address.TEXTURE) != 0) {
            return Address.TEXTURE_TMU.get(address) < tmus ? Target.TEXTURE : Target.NOWHERE;
        } else if ((address & Address.LFB) != 0) {
            return Target.LFB;
        }
        return switch (Address.REGISTER.get(address)) {
            case Register.TRIANGLE_CMD, Register.TRIANGLE_CMD + Register.FLOAT -> Target.TRIANGLE;
            case Register.FASTFILL_CMD -> Target.FILL;
            case Register.SWAPBUFFER_CMD -> Target.SWAP;
            default -> Target.REGISTER;
        };
    }

    private void write(int write, Card card) {
        int address = words[2 * write];
        if ((address & NARROW) == 0) {
            card.write32(address, words[2 * write + 1]);
        } else {
            card.write16(address & ~NARROW, words[2 * write + 1]);
        }
    }
}
