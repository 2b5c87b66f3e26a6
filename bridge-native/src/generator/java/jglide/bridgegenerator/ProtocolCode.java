package jglide.bridgegenerator;

import static javax.lang.model.element.Modifier.FINAL;
import static javax.lang.model.element.Modifier.PRIVATE;
import static javax.lang.model.element.Modifier.PUBLIC;
import static javax.lang.model.element.Modifier.STATIC;

import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.util.ArrayList;
import java.util.List;

/** The numbers on which the library and the JVM agree, written for both. */
final class ProtocolCode {
    private static final int KIB = 1 << 10, MIB = 1 << 20;

    private record Constant(String name, int value, String meaning) {}

    private final List<Constant> constants = new ArrayList<>();
    private int offset;

    /** The senders' code stands for the numbers and arguments of all calls. */
    ProtocolCode(String senders) {
        add("FROM_PROGRAM_DESCRIPTOR", 3, "On Linux, the pipe over which a byte wakes the JVM.");
        add("MEMORY_DESCRIPTOR", 4, "On Linux, the JVM's handle on the shared memory.");
        add("TO_PROGRAM_DESCRIPTOR", 5, "On Linux, the pipe over which a byte wakes the program.");
        add("SPIN_NANOSECONDS", 60_000, "How long either side spins for the other around a reply.");
        add("MOST_WAITS_WITHOUT_SPINNING", 256, "How seldom a side spins when that keeps failing.");
        add("MESSAGE_COLLECT_STORES", -1, "Asks that stores through a pointer count. A call's code is its ordinal.");
        add("MESSAGE_DECODE_3DF", -2, "Brings a file's name and contents, and asks for its texture.");
        add("MESSAGE_VERTEX", -3, "Brings a vertex for the slot that the position of its first word gives.");
        add("MESSAGE_STATE_VARIABLE", -4, "Brings a number for the variable that the next saved state goes to.");
        addCardMessages();
        add("NULL_LENGTH", -1, "The length sent for a null pointer.");
        add("SLOT_BITS", 10, "The size of a slot's number. One word after a call's code holds those of its vertices.");
        add("SLOT_WORDS", 16, "The words from one slot's positions to the next's: the length of a vertex's message.");
        add("MOST_VERTICES", 1 << 16, "The limit on a polygon.");
        add("MOST_BYTES", 4 * MIB, "The limit on what one pointer brings or takes.");
        int errorSlots = add("ERROR_SLOTS", 16, "How many errors can wait for the program.");
        int errorBytes = add("ERROR_BYTES", 256, "The room for the text of one.");
        int apertureBytes = add("APERTURE_BYTES", 8 * MIB, "The size of what a lock points at.");
        int ringBytes = add("RING_BYTES", 8 * MIB, "The size of the ring, a power of two that holds two large frames.");
        // Each word has a cache line to itself, and the apertures start on a page of any size.
        place("WRITTEN", 64, "The words that the program has put into the ring.");
        place("TAKEN", 64, "The words that the JVM is done with. Messages that end there have been carried out.");
        place("AWAITED", 64, "The value of TAKEN for which the program last waited.");
        place("PROGRAM_ASLEEP", 64, "Whether the program must be woken when TAKEN reaches that.");
        place("JVM_ASLEEP", 64, "Whether the JVM must be woken for more words.");
        place("ENTERED", 64, "Whether a thread of the program is writing messages.");
        place("PROGRAM_ID", 64, "The process that has opened the window.");
        place("WAIT_AFTER_CALLS", 64, "Whether the program must wait for each call, because of a lock.");
        place("WAIT_BEFORE_SWAPS", 64, "Whether the program has a pointer through which it may store at any time.");
        place("LOCKED_APERTURE", 64, "The number of the aperture that the latest lock points at.");
        place("BEAM_LINES", 64, "The lines of the video mode, blank ones included.");
        place("BEAM_NANOSECONDS", 64, "The time from one vertical retrace to the next.");
        place("ERRORS_POSTED", 64, "The errors that the JVM has written.");
        place("ERRORS_SEEN", 64, "The errors that the program has read.");
        place("ERRORS", errorSlots * errorBytes, "Their texts.");
        place("REPLY", 4 * MIB + 64 * KIB - offset, "The result as a word, and then the outputs.");
        place("APERTURES", 2 * apertureBytes, "What locks point at; or a card's screen or save state.");
        place("RING", ringBytes, "The messages.");
        add("SHARED_BYTES", offset, "The size of the shared memory.");
        add("FINGERPRINT", (senders + constants).hashCode() >>> 1, "The first word sent, which tells builds apart.");
    }

    /** A card's message starts with a word that has its code in the top byte, and a number below it. */
    private void addCardMessages() {
        add("CARD_WRITE", 0, "The number is an address, and a value follows.");
        add("CARD_WRITE_MASKED", 1, "The number is an address, and a value and a mask follow.");
        add("CARD_READ", 2, "Asks for the words from an address on. Their count follows.");
        add("CARD_WRITE_CONFIG", 3, "The number is an offset, and a value and a count of bytes follow.");
        add("CARD_READ_CONFIG", 4, "Asks for the word that holds an offset.");
        add("CARD_MAP_AT", 5, "The number is the top byte of a base address.");
        add("CARD_RESET", 6, "Resets the card.");
        add("CARD_RETRACE", 7, "Tells of a retrace.");
        add(
                "CARD_DESCRIBE",
                8,
                "Asks for the video mode, the colour buffers, the one displayed, and the base address.");
        add("CARD_SCAN_OUT", 9, "Asks for the screen from a row on, in the apertures, and for how many rows fit.");
        add("CARD_SAVE", 10, "Asks for a state in the apertures, and for its length.");
        add("CARD_RESTORE", 11, "The number is the length of a state in the apertures. Asks for any cause of refusal.");
        add("CARD_CAPTURE", 12, "Asks for a capture.");
        add("CARD_READ_AHEAD_WORDS", 512, "The most words that one read asks for.");
    }

    String inC() {
        return "enum {\n"
                + CText.each(constants, c -> "    /* " + c.meaning + " */\n    " + c.name + " = " + c.value + ",\n")
                + "};\n";
    }

    TypeSpec inJava() {
        TypeSpec.Builder type = TypeSpec.classBuilder("Protocol").addModifiers(PUBLIC, FINAL);
        for (Constant constant : constants) {
            type.addField(FieldSpec.builder(int.class, constant.name, PUBLIC, STATIC, FINAL)
                    .addJavadoc("$L", constant.meaning)
                    .initializer("$L", constant.value)
                    .build());
        }
        return type.addMethod(
                        MethodSpec.constructorBuilder().addModifiers(PRIVATE).build())
                .build();
    }

    private int add(String name, int value, String meaning) {
        constants.add(new Constant(name, value, meaning));
        return value;
    }

    private void place(String name, int bytes, String meaning) {
        add(name, offset, "Offset. " + meaning);
        offset += bytes;
    }
}
