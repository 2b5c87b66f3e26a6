package jglide.traces.foreign.vood;

import java.io.IOException;
import java.util.Set;
import jglide.api.Board;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.TextureFormat;
import jglide.api.register.Address;
import jglide.api.register.Init;
import jglide.api.register.LfbMode;
import jglide.api.register.Register;
import jglide.api.register.TextureMode;
import jglide.traces.card.CardWrites;
import jglide.traces.codec.Limits;
import jglide.traces.codec.Malformed;
import jglide.traces.foreign.CaptureInput;

/**
 * A {@code state.bin}: a header, pairs of a register's address and value, the frame buffer, and each TMU's memory. It is
 * restored by ordinary writes, so that it suits whatever plays a stream.
 */
final class StateFile {
    private static final int MAGIC = 0x41545356, VERSION = 2, MEGABYTE = 1 << 20;
    private static final int FBZ_MODE = Address.of(Register.FBZ_MODE),
            LFB_MODE = Address.of(Register.LFB_MODE),
            TEXTURE_MODE = Address.of(Register.TEXTURE_MODE),
            TEXTURE_BASE = Address.of(Register.TEXTURE_BASE);
    private static final int LFB_ROW_BYTES = Short.BYTES * Address.LFB_ROW_PIXELS, LFB_ROWS = 1024;

    /** The two triangle commands, the no-op, the fill and the swap. A state lists them, but they must not be run. */
    private static final Set<Integer> COMMANDS = Set.of(
            Register.TRIANGLE_CMD,
            Register.TRIANGLE_CMD + Register.FLOAT,
            Register.NOP_CMD,
            Register.FASTFILL_CMD,
            Register.SWAPBUFFER_CMD);

    /** Values of {@code lfbMode}: RGB 565 to either colour buffer, and pairs of depths. */
    private static final int TO_FRONT = 0,
            TO_BACK = LfbMode.WRITE_BUFFER.of(1),
            TO_AUX = LfbMode.WRITE_FORMAT.of(LfbWriteMode.GR_LFBWRITEMODE_ZA16.value());

    /** A {@code textureMode} of 16 bits, whose largest level is a window of 128 KB in which addresses are linear. */
    private static final int RGB_565 = TextureMode.FORMAT.of(TextureFormat.GR_TEXFMT_RGB_565.value()),
            WINDOW_BYTES = 256 * 256 * 2;

    private static final int PAGE_BYTES = 4096;

    private final Board board;
    private final int rowBytes, backOffset, auxOffset, width, height;
    private final byte[] registers, frameBuffer, textures;

    StateFile(CaptureInput in) throws IOException {
        if (in.nextWord() != MAGIC) {
            throw new Malformed("this is not the saved state of a card");
        }
        int version = in.nextWord();
        if (version != VERSION) {
            throw new Malformed("version " + version + " is unknown; jglide, like SpinalVoodoo, reads " + VERSION);
        }
        // The number of the frame.
        in.skip(Integer.BYTES);
        VoodReader.requireVoodoo1(in.nextWord());
        int frameBufferMB = megabytes(in.nextWord()), textureMB = megabytes(in.nextWord());
        board = VoodReader.board(frameBufferMB, in.nextWord(), textureMB);
        int registerCount = in.nextWord(Limits.ARRAY_LENGTH, "the count of registers");
        // Flags, of which there are none.
        in.skip(Integer.BYTES);
        rowBytes = in.nextWord(LFB_ROW_BYTES, "the size of a row");
        backOffset = in.nextWord(Integer.MAX_VALUE, "a buffer's offset");
        auxOffset = in.nextWord(Integer.MAX_VALUE, "a buffer's offset");
        width = in.nextWord();
        height = in.nextWord();
        in.skip(2 * Integer.BYTES);
        registers = in.nextBytes(registerCount * 2 * Integer.BYTES);
        frameBuffer = in.nextBytes(frameBufferMB * MEGABYTE);
        textures = in.nextBytes(board.tmus() * textureMB * MEGABYTE);
    }

    Board board() {
        return board;
    }

    /** Appends the writes that bring a reset card, whose memory is zero, into this state. */
    void restore(CardWrites bus) {
        restoreBuffers(bus);
        for (int tmu = 0; tmu < board.tmus(); tmu++) {
            restoreTextures(bus, tmu);
        }
        for (int register : new int[] {FBZ_MODE, LFB_MODE, TEXTURE_MODE, TEXTURE_BASE}) {
            bus.add(register, 0, -1);
        }
        for (int at = 0; at < registers.length; at += 2 * Integer.BYTES) {
            int address = CaptureInput.word(registers, at) & Address.LFB - 1;
            if (!COMMANDS.contains(Address.REGISTER.get(address))) {
                bus.add(address, CaptureInput.word(registers, at + Integer.BYTES), -1);
            }
        }
        if (width > 0 && height > 0) {
            bus.add(
                    Address.of(Register.VIDEO_DIMENSIONS),
                    Init.VIDEO_DIMENSIONS_Y.of(height) | Init.VIDEO_DIMENSIONS_X.of(width - 1),
                    -1);
        }
    }

    /** No register chooses the front buffer, so each picture is written as front, back or aux and not to its old address. */
    private void restoreBuffers(CardWrites bus) {
        int init2 = register(Register.FBI_INIT2), bufferBytes = Init.FBI_INIT2_BUFFER_PAGES.get(init2) * PAGE_BYTES;
        if (bufferBytes == 0 || rowBytes == 0) {
            return;
        }
        bus.add(Address.of(Register.FBI_INIT1), register(Register.FBI_INIT1), -1);
        bus.add(Address.of(Register.FBI_INIT2), init2, -1);
        int colorBuffers = Init.FBI_INIT2_TRIPLE_BUFFER.isSet(init2) ? 3 : 2;
        int front = Math.floorMod(backOffset / bufferBytes - 1, colorBuffers);
        int rows = Math.min(LFB_ROWS, bufferBytes / rowBytes);
        restoreBuffer(bus, TO_FRONT, (long) front * bufferBytes, rows);
        restoreBuffer(bus, TO_BACK, backOffset, rows);
        restoreBuffer(bus, TO_AUX, auxOffset, rows);
    }

    private void restoreBuffer(CardWrites bus, int mode, long offset, int rows) {
        bus.add(LFB_MODE, mode, -1);
        for (int y = 0; y < rows && offset + (y + 1L) * rowBytes <= frameBuffer.length; y++) {
            copy(frameBuffer, (int) offset + y * rowBytes, rowBytes, bus, Address.LFB + y * LFB_ROW_BYTES);
        }
    }

    private void restoreTextures(CardWrites bus, int tmu) {
        int bytes = board.textureMB() * MEGABYTE, chip = Address.CHIPS.of(Address.TMU0 << tmu);
        bus.add(chip | TEXTURE_MODE, RGB_565, -1);
        for (int base = 0; base < bytes; base += WINDOW_BYTES) {
            bus.add(chip | TEXTURE_BASE, base >> 3, -1);
            copy(textures, tmu * bytes + base, WINDOW_BYTES, bus, Address.TEXTURE | Address.TEXTURE_TMU.of(tmu));
        }
    }

    private static void copy(byte[] memory, int from, int count, CardWrites bus, int address) {
        for (int i = 0; i + Integer.BYTES <= count; i += Integer.BYTES) {
            int word = CaptureInput.word(memory, from + i);
            if (word != 0) {
                bus.add(address + i, word, -1);
            }
        }
    }

    private int register(int number) {
        int value = 0;
        for (int at = 0; at < registers.length; at += 2 * Integer.BYTES) {
            if (Address.REGISTER.get(CaptureInput.word(registers, at)) == number) {
                value = CaptureInput.word(registers, at + Integer.BYTES);
            }
        }
        return value;
    }

    private static int megabytes(int bytes) throws Malformed {
        if (bytes % MEGABYTE != 0) {
            throw new Malformed("a memory of " + bytes + " bytes is not whole megabytes");
        }
        return bytes / MEGABYTE;
    }
}
