package jglide.api;

import static java.nio.ByteOrder.LITTLE_ENDIAN;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.util.Map.entry;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jglide.api.constants.Aspect;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import org.jspecify.annotations.Nullable;

/**
 * The contents of a {@code .3df} file, as {@code gu3dfLoad} gives them.
 *
 * @param info the texture with its data, ready for {@link Glide#grTexDownloadMipMap}
 * @param table the palette or NCC table, ready for {@link Glide#grTexDownloadTable}, if the format has one
 */
@SuppressWarnings("ArrayRecordComponent") // As in TexInfo.
public record TextureFile(TexInfo info, byte @Nullable [] table) {
    private static final int HEADER_LINES = 4;
    private static final int FIRST_LINE_BYTES = "3df v1.1\r\n".length();
    private static final int LONGEST_HEADER = 256;
    private static final Pattern HEADER = Pattern.compile(
            "3df\\s+v\\S+\\s+(\\w+)\\s+lod\\s+range:\\s*(\\d{1,9})\\s+(\\d{1,9})\\s+aspect\\s+ratio:\\s*(\\d{1,9})\\s+(\\d{1,9})\\s+");
    private static final Map<String, TextureFormat> FORMATS = Map.ofEntries(
            entry("rgb332", TextureFormat.GR_TEXFMT_RGB_332),
            entry("yiq", TextureFormat.GR_TEXFMT_YIQ_422),
            entry("a8", TextureFormat.GR_TEXFMT_ALPHA_8),
            entry("i8", TextureFormat.GR_TEXFMT_INTENSITY_8),
            entry("ai44", TextureFormat.GR_TEXFMT_ALPHA_INTENSITY_44),
            entry("p8", TextureFormat.GR_TEXFMT_P_8),
            entry("argb8332", TextureFormat.GR_TEXFMT_ARGB_8332),
            entry("ayiq8422", TextureFormat.GR_TEXFMT_AYIQ_8422),
            entry("rgb565", TextureFormat.GR_TEXFMT_RGB_565),
            entry("argb1555", TextureFormat.GR_TEXFMT_ARGB_1555),
            entry("argb4444", TextureFormat.GR_TEXFMT_ARGB_4444),
            entry("ai88", TextureFormat.GR_TEXFMT_ALPHA_INTENSITY_88),
            entry("ap88", TextureFormat.GR_TEXFMT_AP_88));
    private static final int NCC_LUMINANCES = 16;
    private static final int NCC_CHROMINANCES = 8;

    /**
     * Reads a whole file.
     *
     * @throws IOException naming the file and what is wrong with it
     */
    public static TextureFile read(Path file) throws IOException {
        try (InputStream in = open(file)) {
            in.mark(LONGEST_HEADER);
            boolean windowsLines = new String(in.readNBytes(FIRST_LINE_BYTES), US_ASCII).contains("\r\n");
            in.reset();
            TextureFile texture = read(in, file.toString());
            if (windowsLines && in.read() >= 0) {
                throw new IOException(
                        file
                                + ": it has Windows line ends and too many bytes, so a copy made as text has damaged its texels");
            }
            return texture;
        }
    }

    /**
     * Reads a texture from a stream, and leaves the stream just after it.
     *
     * @param name what to call the stream in errors
     */
    public static TextureFile read(InputStream in, String name) throws IOException {
        TexInfo shape = readHeader(in, name);
        byte[] table = null;
        if (TextureLayout.usesNccTable(shape.format())) {
            table = nccTable(readPart(in, name, "NCC table", 2 * (NCC_LUMINANCES + 3 * NCC_CHROMINANCES)));
        } else if (TextureLayout.usesPalette(shape.format())) {
            ByteBuffer palette = readPart(in, name, "palette", TextureLayout.PALETTE_BYTES);
            table = new byte[palette.capacity()];
            ByteBuffer.wrap(table).order(LITTLE_ENDIAN).asIntBuffer().put(palette.asIntBuffer());
        }
        ByteBuffer texels = readPart(in, name, "texels", TextureLayout.dataBytes(shape));
        byte[] data = new byte[texels.capacity()];
        if (TextureLayout.bytesPerTexel(shape.format()) == 1) {
            texels.get(data);
        } else {
            ByteBuffer.wrap(data).order(LITTLE_ENDIAN).asShortBuffer().put(texels.asShortBuffer());
        }
        return new TextureFile(
                new TexInfo(shape.smallLod(), shape.largeLod(), shape.aspect(), shape.format(), data), table);
    }

    /** Reads only the texture's shape, as {@code gu3dfGetInfo} does. {@link TextureLayout} gives its sizes. */
    public static TexInfo readHeader(Path file) throws IOException {
        try (InputStream in = open(file)) {
            return readHeader(in, file.toString());
        }
    }

    private static InputStream open(Path file) throws IOException {
        if (!Files.exists(file) || Files.isDirectory(file)) {
            throw new IOException(file + (Files.exists(file) ? ": this is a folder" : ": no such file"));
        }
        return new BufferedInputStream(Files.newInputStream(file));
    }

    private static TexInfo readHeader(InputStream in, String name) throws IOException {
        StringBuilder text = new StringBuilder();
        for (int lines = 0, next; lines < HEADER_LINES && text.length() < LONGEST_HEADER && (next = in.read()) >= 0; ) {
            text.append((char) next);
            lines += next == '\n' ? 1 : 0;
        }
        Matcher header = HEADER.matcher(text);
        if (!header.matches()) {
            throw new IOException(name + ": not a .3df file, whose four first lines are '3df v1.1', a format,"
                    + " 'lod range: SMALL LARGE' and 'aspect ratio: WIDTH HEIGHT'");
        }
        TextureFormat format = FORMATS.get(header.group(1).toLowerCase(Locale.ROOT));
        if (format == null) {
            throw new IOException(name + ", line 2: Glide 2 has no texture format '" + header.group(1) + "'");
        }
        int small = Integer.parseInt(header.group(2));
        int large = Integer.parseInt(header.group(3));
        if (!isPowerOfTwo(small, large) || !isPowerOfTwo(large, 256)) {
            throw new IOException(
                    name + ", line 3: the lod range must be two powers of two up to 256, the smaller first, not "
                            + small + " " + large);
        }
        int wide = Integer.parseInt(header.group(4));
        int tall = Integer.parseInt(header.group(5));
        if (Math.min(wide, tall) != 1 || !isPowerOfTwo(Math.max(wide, tall), 8)) {
            throw new IOException(name + ", line 4: the aspect ratio must be 1 to 1, 2, 4 or 8, either way round, not "
                    + wide + " " + tall);
        }
        return new TexInfo(
                new Lod(Lod.GR_LOD_1.value() - log2(small)),
                new Lod(Lod.GR_LOD_1.value() - log2(large)),
                new Aspect(Aspect.GR_ASPECT_1x1.value() + log2(tall) - log2(wide)),
                format);
    }

    private static boolean isPowerOfTwo(int value, int most) {
        return Integer.bitCount(value) == 1 && value <= most;
    }

    private static int log2(int powerOfTwo) {
        return Integer.numberOfTrailingZeros(powerOfTwo);
    }

    private static ByteBuffer readPart(InputStream in, String name, String part, int length) throws IOException {
        byte[] bytes = in.readNBytes(length);
        if (bytes.length < length) {
            throw new IOException(
                    name + ": cut off in the " + part + ", after " + bytes.length + " of " + length + " bytes");
        }
        return ByteBuffer.wrap(bytes);
    }

    /** Builds a {@code GuNccTable}: 8-bit Y and 9-bit I and Q values, once singly and once packed for the TMU. */
    private static byte[] nccTable(ByteBuffer stored) {
        ByteBuffer table = ByteBuffer.allocate(TextureLayout.NCC_TABLE_BYTES).order(LITTLE_ENDIAN);
        for (int i = 0; i < NCC_LUMINANCES; i++) {
            byte luminance = (byte) stored.getShort();
            table.put(luminance).put(TextureLayout.NCC_PACKED_OFFSET + i, luminance);
        }
        for (int i = 0; i < NCC_CHROMINANCES; i++) {
            int packed = 0;
            for (int channel = 0; channel < 3; channel++) {
                int value = stored.getShort() & 0x1FF;
                table.putShort((short) value);
                packed = packed << 9 | value;
            }
            table.putInt(TextureLayout.NCC_PACKED_OFFSET + NCC_LUMINANCES + 4 * i, packed);
        }
        return table.array();
    }
}
