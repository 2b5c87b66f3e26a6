package jglide.traces.card;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import jglide.api.Card;
import jglide.api.register.Address;
import jglide.api.register.RegisterNames;
import jglide.traces.Action;
import jglide.traces.codec.DataText;
import org.jspecify.annotations.Nullable;

/** Something that a host does to a card, and on which its pictures depend. */
public sealed interface CardAccess extends Action {
    /**
     * Does it to a card.
     *
     * @throws IOException if the card refuses a saved state
     */
    void apply(Card card) throws IOException;

    /** A write to the card's 16 MB, as {@link Card#write} takes it. */
    record Write(int address, int value, int mask) implements CardAccess {
        /** Drops the bits that the card ignores. */
        public Write {
            address &= Address.SIZE - 1;
            value &= mask;
        }

        /** Returns whether it is to one of the two triangle commands. */
        public boolean drawsTriangle() {
            return CardWrites.isTriangle(address);
        }

        @Override
        public void apply(Card card) {
            card.write(address, value, mask);
        }

        @Override
        public String toString() {
            String place =
                    address >= Address.TEXTURE ? "texture" : address >= Address.LFB ? "lfb" : RegisterNames.of(address);
            return place + "[0x" + HexFormat.of().toHexDigits(address, 6) + "] = " + hex(value)
                    + (mask == -1 ? "" : ", mask = " + hex(mask));
        }
    }

    /** A write of 1 to 4 bytes to PCI configuration space. */
    record ConfigWrite(int offset, int value, int bytes) implements CardAccess {
        @Override
        public void apply(Card card) {
            card.writeConfig(offset, value, bytes);
        }

        @Override
        public String toString() {
            return "config[0x" + Integer.toHexString(offset) + "] = " + hex(value)
                    + (bytes == Integer.BYTES ? "" : ", bytes = " + bytes);
        }
    }

    /** A return to the state at power-on. */
    record Reset() implements CardAccess {
        @Override
        public void apply(Card card) {
            card.reset();
        }

        @Override
        public String toString() {
            return "reset";
        }
    }

    /** The loading of what {@link Card#save} wrote. The bytes are shared, and must not be changed. */
    record Restore(byte[] state) implements CardAccess {
        /** Takes a card's state now. */
        public static Restore of(Card card) throws IOException {
            ByteArrayOutputStream state = new ByteArrayOutputStream();
            card.save(state);
            return new Restore(state.toByteArray());
        }

        @Override
        public void apply(Card card) throws IOException {
            card.restore(new ByteArrayInputStream(state));
        }

        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Restore that && Arrays.equals(state, that.state);
        }

        @Override
        public int hashCode() {
            return Arrays.hashCode(state);
        }

        @Override
        public String toString() {
            return "restore " + DataText.of(state);
        }
    }

    private static String hex(int word) {
        return "0x" + HexFormat.of().toHexDigits(word);
    }
}
