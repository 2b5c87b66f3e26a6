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
import java.util.zip.Deflater;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;
import java.util.zip.ZipException;
import jglide.api.Board;

/** The envelope of a save state: a signature, a version, what it is of, and the length of a zlib stream that follows. */
final class SaveState {
    /** Writes a state's contents. */
    interface Body {
        void write(DataOutput out) throws IOException;
    }

    /** "jglstate" in ASCII. */
    private static final long SIGNATURE = 0x6A67_6C73_7461_7465L;

    private static final int VERSION = 1;

    /** Above the 12 MB of the largest board. */
    private static final int MAX_BYTES = 16 << 20;

    private SaveState() {}

    static void write(OutputStream stream, String kind, Board board, Body body) throws IOException {
        ByteArrayOutputStream packed = new ByteArrayOutputStream();
        try (Deflater deflater = new Deflater(Deflater.BEST_SPEED);
                DataOutputStream contents =
                        new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(packed, deflater)))) {
            body.write(contents);
        }
        DataOutputStream out = new DataOutputStream(stream);
        out.writeLong(SIGNATURE);
        out.writeInt(VERSION);
        out.writeUTF(describe(kind, board));
        out.writeInt(packed.size());
        packed.writeTo(out);
        out.flush();
    }

    /** Returns the contents, having checked all of them. */
    static DataInput read(InputStream stream, String kind, Board board) throws IOException {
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
            return new DataInputStream(
                    new ByteArrayInputStream(unpack(in.readNBytes(Math.clamp(in.readInt(), 0, MAX_BYTES)))));
        } catch (EOFException e) {
            throw new IOException("the save state is cut off", e);
        } catch (ZipException e) {
            throw new IOException("the save state is damaged", e);
        }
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
