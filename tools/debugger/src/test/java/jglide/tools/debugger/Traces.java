package jglide.tools.debugger;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.traces.CallReader;
import jglide.traces.Player;
import jglide.traces.RegisterReader;
import jglide.traces.TraceReader;
import jglide.traces.card.CardWrites;
import jglide.traces.format.TraceFiles;
import jglide.voodoo.Host;
import jglide.voodoo.VoodooCard;

/** The traces that the debugger's tests open. */
public final class Traces {
    public static final Path FEATURES = Path.of("../../traces/src/test/resources/reference/features");
    public static final Path TERRAIN = Path.of("../../traces/src/test/resources/reference/scenes/terrain.jsonl.gz");
    public static final String HOSTILE_NOTE = "<img src=x onerror=\\\"document.title='run'\\\">";

    /** The numbers of calls in {@link #small}. */
    public static final int CLEAR = 6, RED = 7, HIDDEN = 8, CULLED = 10, SWAP = 11;

    public static final String START = """
            {"format":"glide-trace","version":1,"board":{"frameBufferMB":2,"tmus":1,"textureMB":2}}
            {"call":"grGlideInit"}
            {"call":"grSstSelect","board":0}
            {"call":"grSstWinOpen","window":0,"resolution":"GR_RESOLUTION_640x480","refresh":0,\
            "colorFormat":"GR_COLORFORMAT_ARGB","origin":0,"colorBuffers":2,"auxBuffers":1}
            """;

    public static final String SWAP_CALL = "{\"call\":\"grBufferSwap\",\"interval\":0}\n";

    private Traces() {}

    /** Writes a frame in which 120,120 is cleared to blue, drawn red, and covered by a hidden and a culled triangle. */
    public static Path small(Path folder) throws IOException {
        return Files.writeString(
                folder.resolve("small.jsonl"),
                START + """
                {"call":"guColorCombineFunction","function":"GR_COLORCOMBINE_ITRGB"}
                {"call":"grDepthBufferMode","mode":"GR_DEPTHBUFFER_ZBUFFER"}
                {"call":"grDepthMask","enable":true}
                {"call":"grBufferClear","color":255,"alpha":0,"depth":65535}
                {"note":"%s"}
                %s
                %s
                {"call":"grCullMode","mode":"GR_CULL_POSITIVE"}
                %s
                {"call":"grBufferSwap","interval":0}
                {"expect":{"color":"00000001"}}
                """.formatted(HOSTILE_NOTE, triangle("r", 100), triangle("g", 200), triangle("g", 50)));
    }

    /**
     * Writes three frames. In each, 120,120 is cleared to blue, drawn with a grey texture and multiplied by a yellow
     * one, and a second grey triangle moves on from frame to frame.
     */
    public static Path walls(Path folder) throws IOException {
        StringBuilder trace = new StringBuilder(START + """
                {"call":"guColorCombineFunction","function":"GR_COLORCOMBINE_DECAL_TEXTURE"}
                {"call":"grTexCombineFunction","tmu":0,"function":"GR_TEXTURECOMBINE_DECAL"}
                {"call":"grTexMipMapMode","tmu":0,"mode":"GR_MIPMAP_NEAREST","lodBlend":false}
                {"call":"grDitherMode","mode":0}
                """ + download(0, 0x8410) + download(128, 0xFFE0));
        for (int frame = 0; frame < 3; frame++) {
            trace.append("{\"call\":\"grBufferClear\",\"color\":255,\"alpha\":0,\"depth\":0}\n")
                    .append(blend("GR_BLEND_ONE") + select(0) + wall(100) + select(0) + wall(320 + 40 * frame))
                    .append(select(128) + blend("GR_BLEND_DST_COLOR") + wall(100) + SWAP_CALL);
        }
        return Files.writeString(folder.resolve("walls.jsonl"), trace);
    }

    /** Returns a call that loads a texture of 8 x 8 texels in one colour. */
    static String download(int address, int rgb565) {
        ByteBuffer texels = ByteBuffer.allocate(128).order(ByteOrder.LITTLE_ENDIAN);
        while (texels.hasRemaining()) {
            texels.putShort((short) rgb565);
        }
        return texture("grTexDownloadMipMap", address, ",\"data\":\"" + base64(texels.array()) + "\"");
    }

    public static String base64(byte[] bytes) {
        return Base64.getEncoder().encodeToString(bytes);
    }

    private static String select(int address) {
        return texture("grTexSource", address, "");
    }

    private static String texture(String call, int address, String data) {
        return """
                {"call":"%s","tmu":0,"address":%d,"evenOdd":3,"info":{"smallLod":"GR_LOD_8","largeLod":"GR_LOD_8",\
                "aspect":"GR_ASPECT_1x1","format":"GR_TEXFMT_RGB_565"%s}}
                """.formatted(call, address, data);
    }

    private static String blend(String source) {
        return """
                {"call":"grAlphaBlendFunction","rgbSource":"%s","rgbDestination":0,"alphaSource":4,"alphaDestination":0}
                """.formatted(source);
    }

    private static String wall(int left) {
        return """
                {"call":"grDrawTriangle","a":{"x":%d,"y":100,"oow":1},"b":{"x":%d,"y":100,"oow":1},\
                "c":{"x":%d,"y":300,"oow":1}}
                """.formatted(left, left + 200, left);
    }

    /** Returns a call that draws a triangle in a pure colour, its vertices not sorted. */
    public static String triangle(String channel, int depth) {
        String rest = "\"" + channel + "\":255,\"ooz\":" + depth;
        return """
                {"call":"grDrawTriangle","a":{"x":100,"y":300,%s},"b":{"x":100,"y":100,%s},"c":{"x":300,"y":110,%s}}""".formatted(rest, rest, rest);
    }

    static Stream<Path> features() throws IOException {
        try (Stream<Path> files = Files.walk(FEATURES)) {
            return files.filter(Files::isRegularFile).sorted().toList().stream();
        }
    }

    /** Returns the frames of a trace as a card that nothing looks into draws them. */
    static List<short[]> render(Path trace, Profile profile) throws IOException {
        List<short[]> frames = new ArrayList<>();
        Consumer<Display> keep = display -> {
            frames.add(new short[display.width() * display.height()]);
            display.readColor(frames.getLast());
        };
        try (TraceReader reader = TraceFiles.open(trace)) {
            DeviceOptions options = new DeviceOptions(reader.board(), profile, 1);
            switch (reader) {
                case CallReader calls -> {
                    try (Device device = Device.open(options)) {
                        device.glide().grErrorSetCallback((_, _) -> {});
                        new Player(device.glide(), device.display(), profile).play(calls, new Player.Listener() {
                            @Override
                            public boolean frameShown(long frame, Display display) {
                                keep.accept(display);
                                return true;
                            }
                        });
                    }
                }
                case RegisterReader stream -> {
                    try (VoodooCard card = new VoodooCard(options, new Host() {})) {
                        card.writeConfig(0x40, 3); // initEnable, as a stream starts

                        for (CardWrites writes = new CardWrites(); stream.read(writes); writes.clear()) {
                            writes.play(card, 0, writes.size());
                            if (writes.endsFrame()) {
                                keep.accept(card.display());
                            }
                        }
                    }
                }
            }
        }
        return frames;
    }
}
