package jglide.traces.foreign;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.LinkedHashMap;
import java.util.Map;
import jglide.api.Board;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.traces.card.CardWrites;
import jglide.voodoo.Host;
import jglide.voodoo.VoodooCard;

/** A card that can start a capture at any moment, as an emulator's does. */
final class TracingCard implements AutoCloseable {
    private static final int LFB_MODE = 0x114, LFB = 0x400000, TEXTURES = 0x800000;

    private record Write(int address, int value) {}

    /** The last write to each register and each palette entry, oldest first. */
    private final Map<Long, Write> registers = new LinkedHashMap<>();

    /** Each TMU's textureMode, tLOD, tDetail and texBaseAddr. */
    private final int[][] tmus = new int[2][4];

    private final byte[] textures;
    private final Board board;
    private final VoodooCard card;
    private ByteArrayOutputStream stream;
    private int swaps;

    TracingCard(Board board) {
        this.board = board;
        textures = new byte[board.tmus() * board.textureMB() << 20];
        card = new VoodooCard(new DeviceOptions(board, Profile.VOODOO1, 1), new Host() {});
        card.writeConfig(0x40, 3);
    }

    void play(CardWrites writes, int from, int to) {
        for (int i = from; i < to; i++) {
            if (writes.isNarrow(i)) {
                write16(writes.address(i), writes.value(i));
            } else {
                write32(writes.address(i), writes.value(i));
            }
        }
    }

    private void write32(int address, int value) {
        card.write32(address, value);
        record(address >= TEXTURES ? 4 : address >= LFB ? 2 : 0, address, value);
        if (address >= TEXTURES && (address >> 21 & 3) < board.tmus()) {
            storeTexels(address, value);
        } else if (address < LFB) {
            remember(address, value);
        }
    }

    private void write16(int address, int value) {
        card.write16(address, value);
        record(3, address, value);
    }

    Display display() {
        return card.display();
    }

    /** Returns the card's state, and records every write from now on. */
    byte[] startCapture() {
        int rowBytes = 128 * (card.read32(0x214) >> 4 & 15), bufferBytes = 4096 * (card.read32(0x218) >> 11 & 511);
        int[] offsets = {swaps % 2 * bufferBytes, (swaps + 1) % 2 * bufferBytes, 2 * bufferBytes};
        ByteBuffer memory = ByteBuffer.allocate(board.frameBufferMB() << 20).order(ByteOrder.LITTLE_ENDIAN);
        int lfbMode = card.read32(LFB_MODE);
        for (int buffer = 0; buffer < offsets.length; buffer++) {
            card.write32(LFB_MODE, buffer << 6);
            for (int at = 0; at < bufferBytes; at += 4) {
                memory.putInt(offsets[buffer] + at, card.read32(LFB + at / rowBytes * 2048 + at % rowBytes));
            }
        }
        card.write32(LFB_MODE, lfbMode);
        ByteArrayOutputStream state = new ByteArrayOutputStream();
        state.writeBytes(CaptureChecks.bytes(
                0x41545356, 2, swaps, 0, memory.capacity(), board.textureMB() << 20, board.tmus(), registers.size()));
        state.writeBytes(CaptureChecks.bytes(
                0,
                rowBytes,
                offsets[1],
                offsets[2],
                display().width(),
                display().height(),
                0,
                0));
        registers.values().forEach(write -> state.writeBytes(CaptureChecks.bytes(write.address, write.value)));
        state.writeBytes(memory.array());
        state.writeBytes(textures);
        stream = new ByteArrayOutputStream();
        stream.writeBytes(
                CaptureChecks.bytes(0x564F4F44, 1, 0, board.frameBufferMB(), board.textureMB(), board.tmus()));
        stream.writeBytes(new byte[40]);
        return state.toByteArray();
    }

    byte[] captured() {
        return stream.toByteArray();
    }

    @Override
    public void close() {
        card.close();
    }

    private void record(int kind, int address, int value) {
        if (stream != null) {
            stream.writeBytes(CaptureChecks.bytes(0, 0, kind, address, value, 1));
        }
    }

    private void remember(int address, int value) {
        int register = address & 0x3FC, chips = address >> 10 & 15;
        boolean isPalette = register >= 0x334 && register < 0x354 && value < 0;
        long key = (long) (isPalette ? value >>> 24 : 0) << 32 | address;
        registers.remove(key);
        registers.put(key, new Write(address, value));
        swaps += register == 0x128 ? 1 : 0;
        for (int tmu = 0; tmu < tmus.length && register >= 0x300 && register <= 0x30C; tmu++) {
            if (chips == 0 || (chips & 2 << tmu) != 0) {
                tmus[tmu][(register - 0x300) / 4] = value;
            }
        }
    }

    private void storeTexels(int address, int value) {
        int tmu = address >> 21 & 3, level = address >> 17 & 15, lod = tmus[tmu][1], shift = tmus[tmu][0] >> 11 & 1;
        int shortSide = 256 >> (lod >> 21 & 3),
                width = (lod >> 20 & 1) != 0 ? 256 : shortSide,
                height = 256 * shortSide / width;
        int texel = 0;
        for (int larger = 0; larger < level; larger++) {
            boolean held = (lod >> 19 & 1) == 0 || (lod >> 18 & 1) == (larger & 1);
            texel += held ? Math.max(4, Math.max(1, width >> larger) * Math.max(1, height >> larger)) : 0;
        }
        int word = address >> 2 & 127, column = shift == 1 ? 2 * word : (tmus[0][0] < 0 ? 4 * word : 2 * word) & 0xFC;
        texel += (address >> 9 & 255) * Math.max(1, width >> level) + column;
        int bytes = board.textureMB() << 20;
        for (int i = 0; i < 4; i++) {
            textures[tmu * bytes + ((tmus[tmu][3] << 3) + (texel << shift) + i & bytes - 1)] = (byte) (value >> 8 * i);
        }
    }
}
