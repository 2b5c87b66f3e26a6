package jglide.voodoo;

import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UTFDataFormatException;
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import jglide.api.Board;
import jglide.voodoo.chip.Chip;

/** The envelope of a save state: a signature, a version, what it is of, and the length of a zlib stream that follows. */
final class SaveState {
    /** Writes a state's contents. */
    interface Writer {
        void write(DataOutput out) throws IOException;
    }

    /** Reads a state's contents, and returns whether they are possible ones. */
    interface Reader {
        boolean read(DataInput in) throws IOException;
    }

    /** "jglstate" in ASCII. */
    private static final long SIGNATURE = 0x6A67_6C73_7461_7465L;

    private static final int VERSION = 1;

    /** Above the 12 MB of the largest board. */
    private static final int MAX_BYTES = 16 << 20;

    private static final String DAMAGED = "the save state is damaged";

    private SaveState() {}

    static void write(OutputStream stream, String kind, Board board, Writer writer) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try (DataOutputStream contents =
                new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(packed, deflater)))) {
            writer.write(contents);
        } finally {
            deflater.end();
        }
        DataOutputStream out = new DataOutputStream(stream);
        out.writeLong(SIGNATURE);
        out.writeInt(VERSION);
        out.writeUTF(describe(kind, board));
        out.writeInt(packed.size());
        packed.writeTo(out);
        out.flush();
    }

    /**
     * Returns the contents of a state that can be restored whole. They are the chip's, whose length is fixed and in which
     * any value will do, and then a rest that must pass a trial reading.
     */
    static DataInput read(InputStream stream, String kind, Board board, Chip chip, Reader trial) throws IOException {
        DataInputStream in = new DataInputStream(stream);
        try {
            if (in.readLong() != SIGNATURE) {
                throw new IOException("not a jglide save state");
            }
            int version = in.readInt();
            if (version != VERSION) {
                throw new IOException(
                        "the save state has version " + version + ", and this jglide reads version " + VERSION);
            }
            String saved = in.readUTF();
            if (!saved.equals(describe(kind, board))) {
                throw new IOException("the save state is of a " + saved + ", not of a " + describe(kind, board));
            }
            byte[] contents = unpack(in.readNBytes(Math.clamp(in.readInt(), 0, MAX_BYTES)));
            DataInputStream rest = new DataInputStream(new ByteArrayInputStream(contents));
            rest.skipNBytes(savedBytes(chip));
            if (!trial.read(rest) || rest.available() > 0) {
                throw new IOException(DAMAGED);
            }
            return new DataInputStream(new ByteArrayInputStream(contents));
        } catch (EOFException e) {
            throw new IOException("the save state is cut off", e);
        } catch (ZipException | UTFDataFormatException e) {
            throw new IOException(DAMAGED, e);
        }
    }

    private static int savedBytes(Chip chip) throws IOException {
        DataOutputStream counter = new DataOutputStream(OutputStream.nullOutputStream());
        chip.save(counter);
        return counter.size();
    }

    private static byte[] unpack(byte[] packed) throws IOException {
        try (InputStream contents = new InflaterInputStream(new ByteArrayInputStream(packed))) {
            byte[] bytes = contents.readNBytes(MAX_BYTES);
            if (contents.read() >= 0) {
                throw new ZipException("larger than any board");
            }
            return bytes;
        }
    }

    private static String describe(String kind, Board board) {
        return kind + " with " + board.frameBufferMB() + " MB of frame buffer and " + board.tmus() + " x "
                + board.textureMB() + " MB of texture memory";
    }
}
