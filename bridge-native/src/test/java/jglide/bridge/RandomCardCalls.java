package jglide.bridge;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Random;
import jglide.api.Card;
import jglide.api.DeviceOptions;
import jglide.api.VideoMode;
import jglide.voodoo.Host;
import jglide.voodoo.VoodooCard;

/** Writes a seeded script of every kind of call, and notes what a card in this JVM answers to the same. */
final class RandomCardCalls implements Host, AutoCloseable {
    private static final int PITCH = 1030, ROWS = 1024;

    final CardScript script = new CardScript().add('l', 0);
    final List<String> expected = new ArrayList<>();

    private final Random random;
    private final Card card = new VoodooCard(DeviceOptions.defaults().withThreads(1), this);
    private final int[] screen = new int[PITCH * ROWS];
    private final ByteArrayOutputStream state = new ByteArrayOutputStream();
    private VideoMode mode;
    private int line;

    RandomCardCalls(long seed) {
        random = new Random(seed);
    }

    @Override
    public int scanLine() {
        return line;
    }

    void add(int count) throws IOException {
        for (int i = 0; i < count; i++) {
            if (random.nextInt(150) == 0) {
                addRareCall();
            } else {
                addAccess();
            }
        }
    }

    private void addAccess() {
        int address = address(), value = random.nextInt(), bytes = random.nextInt(-1, 6);
        switch (random.nextInt(12)) {
            case 0 -> write(address, value, random.nextInt() >>> random.nextInt(32));
            case 1 -> write(0x128, value & 7, -1);
            case 2 -> {
                script.add('b', address, value, ~value);
                card.writeWords(address, new int[] {value, ~value}, 0, 2);
            }
            case 3 -> {
                for (int i = 0; i < 4; i++) {
                    expect(card.read32(address + 4 * i), 'r', address + 4 * i);
                }
            }
            case 4 -> expect(card.read32(0), 'r', 0);
            case 5 -> {
                int offset = random.nextBoolean() ? 0x40 : address;
                script.add('W', offset, value, bytes);
                card.writeConfig(offset, value, bytes);
            }
            case 6 -> expect(card.readConfig(value, bytes), 'R', value, bytes);
            case 7 -> {
                script.add('t');
                card.retrace();
            }
            case 8 -> {
                line = random.nextInt(1 << random.nextInt(14));
                script.add('l', line);
                expect(card.read32(0x204), 'r', 0x204);
            }
            default -> write(address, value, -1);
        }
    }

    /** Registers, and of them the video registers, get more than their share. */
    private int address() {
        int address = switch (random.nextInt(4)) {
            case 0 -> random.nextInt();
            case 1 -> 0x200 + random.nextInt(0x30);
            case 2 -> 0x400000 + random.nextInt(64);
            default -> random.nextInt(0x400);
        };
        return random.nextInt(4) == 0 ? address : address & ~3;
    }

    private void addRareCall() throws IOException {
        switch (random.nextInt(8)) {
            case 0 -> {
                script.add('0');
                card.reset();
            }
            case 1 -> {
                script.add('s');
                state.reset();
                card.save(state);
            }
            case 2 -> {
                boolean whole = state.size() > 0 && random.nextBoolean();
                if (whole) {
                    card.restore(new ByteArrayInputStream(state.toByteArray()));
                }
                expect(whole ? 1 : 0, 'S', whole ? 0 : 100);
            }
            case 3 -> {
                expect(card.baseAddress(), 'A');
                int base = random.nextInt();
                script.add('a', base);
                card.mapAt(base);
                expect(card.baseAddress(), 'A');
            }
            case 4, 5 -> {
                BitSet rows = card.scanOut(screen, 0, PITCH);
                script.add('o');
                expected.add("%d rows, %d, %x"
                        .formatted(rows.cardinality(), rows.stream().sum(), Arrays.hashCode(screen)));
            }
            default -> {
                VideoMode now = card.videoMode();
                script.add('m');
                expected.add("%d: %d x %d, %d, %d, %d Hz, %d"
                        .formatted(
                                now.equals(mode) ? 0 : 1,
                                now.width(),
                                now.height(),
                                now.totalLines(),
                                now.retraceLines(),
                                (int) now.refreshHz(),
                                now.hasMonitor() ? 1 : 0));
                mode = now;
            }
        }
    }

    private void write(int address, int value, int mask) {
        script.add('w', address, value, mask);
        card.write(address, value, mask);
    }

    private void expect(int result, char call, int... arguments) {
        script.add(call, arguments);
        expected.add(Integer.toHexString(result));
    }

    @Override
    public void close() {
        card.close();
    }
}
