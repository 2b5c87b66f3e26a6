package jglide.tools.debugger;

import java.nio.ByteBuffer;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import jglide.api.Board;
import jglide.traces.Invocation;
import jglide.traces.card.Bus;
import jglide.traces.card.CardWrites;
import jglide.voodoo.inspect.BusTarget;
import jglide.voodoo.inspect.Inspector;
import org.jspecify.annotations.Nullable;

/** A frame of a register stream, cut into steps that each end in something drawn. */
final class RegisterFrame extends Frame {
    /** Marks the address of a 16-bit write. */
    private static final int NARROW = 1 << 31;

    private static final int MAX_LISTED = 200;

    /** Each write's address and then its value. */
    private final int[] words;

    /** The write after each step's last. */
    private final int[] ends;

    private RegisterFrame(int number, long firstCall, int[] words) {
        super(number, firstCall);
        this.words = words;
        int writes = words.length / 2;
        ends = IntStream.rangeClosed(1, writes)
                .filter(end -> end == writes || endsStep(end - 1))
                .toArray();
    }

    /** Returns writes as {@link #unpack} takes them. */
    static byte[] pack(CardWrites writes) {
        ByteBuffer bytes = ByteBuffer.allocate(2 * Integer.BYTES * writes.size());
        Bus packer = new Bus() {
            @Override
            public void write32(int address, int value) {
                bytes.putInt(address).putInt(value);
            }

            @Override
            public void write16(int address, int value) {
                write32(address | NARROW, value);
            }
        };
        writes.play(packer, 0, writes.size());
        return bytes.array();
    }

    static RegisterFrame unpack(int number, long firstCall, byte[] packed) {
        int[] words = new int[packed.length / Integer.BYTES];
        ByteBuffer.wrap(packed).asIntBuffer().get(words);
        return new RegisterFrame(number, firstCall, words);
    }

    @Override
    int size() {
        return ends.length;
    }

    @Override
    ListedCall.Kind kind(int index) {
        return switch (target(ends[index] - 1)) {
            case TRIANGLE -> ListedCall.Kind.DRAW;
            case FILL, LFB -> ListedCall.Kind.PAINT;
            case SWAP -> ListedCall.Kind.SWAP;
            case REGISTER, TEXTURE -> ListedCall.Kind.STATE;
        };
    }

    @Override
    String text(int index) {
        Set<String> parts = new LinkedHashSet<>();
        int writes = ends[index] - start(index);
        parts.add(writes + (writes == 1 ? " write" : " writes"));
        for (int write = start(index); write < ends[index]; write++) {
            String name =
                    target(write) == BusTarget.TEXTURE ? "texture memory" : BusTarget.registerName(words[2 * write]);
            if (name != null) {
                parts.add(name);
            }
        }
        return name(ends[index] - 1) + "(" + String.join(", ", parts) + ")";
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
    String source(int index, Board board) {
        int first = Math.max(start(index), ends[index] - MAX_LISTED);
        StringBuilder text =
                new StringBuilder(first > start(index) ? first - start(index) + " earlier writes, then\n" : "");
        for (int write = first; write < ends[index]; write++) {
            String name = target(write) == BusTarget.REGISTER ? BusTarget.registerName(words[2 * write]) : name(write);
            text.append("%06X ← %08X  %s\n"
                    .formatted(words[2 * write] & ~NARROW, words[2 * write + 1], name == null ? "" : name));
        }
        return text.toString();
    }

    @Override
    void play(int index, FramePlayer player) {
        for (int write = start(index); write < ends[index]; write++) {
            write(write, player.card);
        }
    }

    /** Later steps count on the registers and textures that this one writes. */
    @Override
    void skip(int index, FramePlayer player) {
        for (int write = start(index); write < ends[index]; write++) {
            if (target(write) == BusTarget.REGISTER || target(write) == BusTarget.TEXTURE) {
                write(write, player.card);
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
            case LFB -> target(write + 1) != BusTarget.LFB;
            case REGISTER, TEXTURE -> false;
        };
    }

    private String name(int write) {
        return switch (target(write)) {
            case TRIANGLE -> "triangleCMD";
            case FILL -> "fastfillCMD";
            case SWAP -> "swapbufferCMD";
            case LFB -> "LFB";
            case TEXTURE -> "texture";
            case REGISTER -> "registers";
        };
    }

    private int start(int index) {
        return index == 0 ? 0 : ends[index - 1];
    }

    private BusTarget target(int write) {
        return BusTarget.of(words[2 * write]);
    }

    private void write(int write, Inspector card) {
        int address = words[2 * write];
        if ((address & NARROW) == 0) {
            card.write32(address, words[2 * write + 1]);
        } else {
            card.write16(address & ~NARROW, words[2 * write + 1]);
        }
    }
}
