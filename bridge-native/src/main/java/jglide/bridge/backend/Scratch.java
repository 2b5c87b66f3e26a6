package jglide.bridge.backend;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import com.sun.jna.Memory;
import com.sun.jna.Pointer;
import java.nio.ByteBuffer;
import jglide.api.GlideState;
import jglide.api.HardwareConfig;
import jglide.api.LfbInfo;
import jglide.api.PerfStats;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.LfbWriteMode;
import jglide.api.constants.Origin;
import jglide.traces.call.VertexField;
import org.jspecify.annotations.Nullable;

/** The native memory in which one call's arguments are laid out, as on a 64-bit system. Methods return addresses. */
final class Scratch implements AutoCloseable {
    /** The limit on what one call passes. */
    static final int CAPACITY = 16 << 20;

    /** Follows the arguments, so that a texture with too little data does not send a library past the end. */
    private static final int MARGIN = 1 << 20;

    /** More than any library's version of a structure that it fills. */
    private static final byte[] STRUCTURE = new byte[1024];

    private static final int LFB_INFO_BYTES = 32, VERSION_BYTES = 80;

    private final Memory memory = new Memory(CAPACITY + MARGIN);
    private final long base = Pointer.nativeValue(memory);
    private final ByteBuffer bytes = memory.getByteBuffer(0, CAPACITY);
    private final int[] vertexFields = new int[VertexField.values().length];
    private @Nullable Thread owner;
    private boolean closed;

    /** The pointer that the last lock gave. */
    long lockPointer;

    /** Starts a call. A library that draws with OpenGL silently loses those from a second thread. */
    void begin() {
        if (owner != Thread.currentThread()) {
            adoptThread();
        }
        bytes.clear();
    }

    private void adoptThread() {
        if (closed || owner != null || Thread.currentThread().isVirtual()) {
            throw new IllegalStateException(
                    closed ? "the device is closed" : "a native library takes all its calls from one platform thread");
        }
        owner = Thread.currentThread();
    }

    long put(Vertex vertex) {
        long address = base + bytes.position();
        VertexField.pack(vertex, vertexFields, 0);
        for (int field : vertexFields) {
            bytes.putInt(field);
        }
        return address;
    }

    /** Lays out a polygon's corners in order, so that {@link #firstIndices} select them. */
    long polygon(int count, int @Nullable [] indices, Vertex[] vertices) {
        long address = next();
        for (int i = 0; i < count; i++) {
            put(vertices[indices == null ? i : indices[i]]);
        }
        return address;
    }

    long firstIndices(int count) {
        long address = next();
        for (int i = 0; i < count; i++) {
            bytes.putInt(i);
        }
        return address;
    }

    /** No call reads as much as the half that it may bring. */
    long put(byte @Nullable [] data) {
        if (data == null) {
            return 0;
        }
        long address = next();
        bytes.put(data, 0, Math.min(data.length, CAPACITY / 2));
        return address;
    }

    /** Without data it still points at memory, since a download may be asked of it. */
    long put(TexInfo info) {
        long address = next(), data = address + 4 * Integer.BYTES + Long.BYTES;
        bytes.putInt(info.smallLod().value()).putInt(info.largeLod().value());
        bytes.putInt(info.aspect().value()).putInt(info.format().value()).putLong(data);
        put(info.data());
        return address;
    }

    long put(GlideState state) {
        long address = structure();
        bytes.put(offset(address), state.bytes());
        return address;
    }

    long put(LfbInfo unused) {
        long address = structure();
        bytes.putInt(offset(address), LFB_INFO_BYTES);
        return address;
    }

    long pointerTo(long target) {
        long address = next();
        bytes.putLong(target);
        return address;
    }

    long structure() {
        return put(STRUCTURE);
    }

    void read(long address, byte[] data) {
        bytes.get(offset(address), data, 0, Math.min(data.length, CAPACITY / 2));
    }

    void read(long address, GlideState state) {
        read(address, state.bytes());
    }

    void read(long address, int[] number) {
        number[0] = field(address, 0);
    }

    void read(long address, StringBuilder version) {
        String text = new String(memory.getByteArray(offset(address), VERSION_BYTES), ISO_8859_1);
        version.replace(0, version.length(), text.split("\0", 2)[0]);
    }

    void read(long address, HardwareConfig config) {
        config.boards = field(address, 0);
        config.frameBufferMB = field(address, 2);
        config.fbiRevision = field(address, 3);
        config.tmus = field(address, 4);
        config.tmuRevision = field(address, 6);
        config.textureMB = field(address, 7);
    }

    void read(long address, PerfStats stats) {
        stats.pixelsIn = field(address, 0);
        stats.chromaFail = field(address, 1);
        stats.zFuncFail = field(address, 2);
        stats.aFuncFail = field(address, 3);
        stats.pixelsOut = field(address, 4);
    }

    void read(long address, LfbInfo info) {
        lockPointer = bytes.getLong(offset(address) + Long.BYTES);
        info.strideInBytes = field(address, 4);
        info.writeMode = new LfbWriteMode(field(address, 5));
        info.origin = new Origin(field(address, 6));
    }

    @Override
    public void close() {
        closed = true;
        owner = null;
        memory.close();
    }

    private long next() {
        return base + bytes.position(bytes.position() + 7 & ~7).position();
    }

    private int offset(long address) {
        return (int) (address - base);
    }

    private int field(long address, int word) {
        return bytes.getInt(offset(address) + Integer.BYTES * word);
    }
}
