package jglide.traces.edit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import jglide.api.Device;
import jglide.api.Display;
import jglide.api.Profile;
import jglide.traces.CallReader;
import jglide.traces.CallWriter;
import jglide.traces.Player;
import jglide.traces.Selection;
import jglide.traces.TraceFixtures;
import jglide.traces.expect.Expectation;
import jglide.traces.expect.FrameChecksums;
import jglide.traces.format.OutputFormat;
import jglide.traces.format.TraceSource;
import jglide.traces.play.BackendChoice;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TrimmerTest {
    private static final Path FEATURES = Path.of("src/test/resources/reference/features");
    private static final BackendChoice RENDERER = BackendChoice.software(Profile.VOODOO1);

    private static final String OPEN = """
            {'call':'grGlideInit'}
            {'call':'grSstWinOpen','window':0,'resolution':'GR_RESOLUTION_320x200','refresh':0,'colorFormat':0,'origin':0,'colorBuffers':2,'auxBuffers':1}
            """;
    private static final String SWAP = "{'call':'grBufferSwap','interval':0}\n";
    private static final String TRIANGLE =
            "{'call':'grDrawTriangle','a':{'x':1,'y':1,'r':250,'oow':1},'b':{'x':90,'y':5,'g':99,'oow':1,'sow0':200},'c':{'x':9,'y':70,'b':200,'oow':1,'tow0':200}}\n";

    @TempDir
    Path folder;

    private record Trimmed(Trimmer.Result result, Path file, String text) {}

    private Trimmed trim(Path trace, String frames) throws IOException {
        Path file = folder.resolve("trimmed.jsonl");
        Trimmer.Result result = new Trimmer(TraceSource.of(trace), RENDERER)
                .trim(Selection.parse(frames), OutputFormat.JSONL, Files.newOutputStream(file));
        return new Trimmed(result, file, Files.readString(file));
    }

    private Path write(String lines) throws IOException {
        return Files.writeString(folder.resolve("whole.jsonl"), TraceFixtures.HEADER + lines.replace('\'', '"'));
    }

    /** Returns the frames' checksums, once every expectation has held. */
    private static List<Expectation> frames(Path trace, BackendChoice renderer) throws IOException {
        List<Expectation> frames = new ArrayList<>();
        try (CallReader reader = TraceSource.of(trace).open();
                Device device = renderer.open(reader.board())) {
            Player player = renderer.player(device);
            player.play(reader, new Player.Listener() {
                @Override
                public boolean frameShown(long frame, Display display) {
                    return frames.add(new FrameChecksums().expectation(display, null));
                }
            });
            assertThat(player.failed()).isZero();
        }
        return frames;
    }

    @ParameterizedTest
    @ValueSource(strings = {"01-clears", "14-lfb", "15-texture-memory", "16-utilities", "20-everything-640x400"})
    void theLastFrameOfAFeatureStandsAlone(String name) throws IOException {
        Path trace = FEATURES.resolve(name + ".jsonl.gz");
        List<Expectation> whole = frames(trace, RENDERER);

        Trimmed trimmed = trim(trace, Integer.toString(whole.size() - 1));

        assertThat(frames(trimmed.file, RENDERER)).containsExactly(whole.getLast());
        assertThat(frames(trimmed.file, RENDERER.underOtherProfile())).hasSize(1);
    }

    @ParameterizedTest
    @ValueSource(ints = {2, 3, 4})
    void pixelsThatTheProfilesLeaveDifferentlyAreRightUnderBoth(int frame) throws IOException {
        Path trace = FEATURES.resolve("01-clears.jsonl.gz");

        Trimmed trimmed = trim(trace, Integer.toString(frame));

        assertThat(trimmed.result).isEqualTo(new Trimmer.Result(1, List.of()));
        for (BackendChoice renderer : List.of(RENDERER, RENDERER.underOtherProfile())) {
            assertThat(frames(trimmed.file, renderer))
                    .containsExactly(frames(trace, renderer).get(frame));
        }
    }

    @Test
    void severalRangesFollowOneAnother() throws IOException {
        Path trace = FEATURES.resolve("01-clears.jsonl.gz");
        List<Expectation> whole = frames(trace, RENDERER);

        assertThat(frames(trim(trace, "4,0,2-2").file, RENDERER))
                .containsExactly(whole.get(0), whole.get(2), whole.get(4));
    }

    @Test
    void pixelsAreKeptOnlyIfAFrameShowsThem() throws IOException {
        String clear = "{'call':'grBufferClear','color':255,'alpha':0,'depth':0}\n";
        Path trace = write(OPEN + TRIANGLE + SWAP + clear + SWAP + SWAP);

        assertThat(trim(trace, "1").text)
                .doesNotContain("grLfbWriteRegion", "grDrawTriangle")
                .contains("\"expect\"");
        assertThat(trim(trace, "2").text).containsOnlyOnce("grLfbWriteRegion").contains("GR_BUFFER_BACKBUFFER");
        assertThat(frames(folder.resolve("trimmed.jsonl"), RENDERER))
                .containsExactly(frames(trace, RENDERER).get(2));
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 2, 3})
    void keptPixelsAndReadsAreRightUnderEveryLaneFormat(int lanes) throws IOException {
        String format = "{'call':'grLfbWriteColorFormat','format':" + lanes
                + "}\n{'call':'grLfbWriteColorSwizzle','swizzleBytes':true,'swapWords':false}\n";
        String read =
                "{'call':'grLfbReadRegion','buffer':0,'x':0,'y':0,'width':64,'height':64,'stride':128}\n{'expect':{'output':'0'}}\n";
        Path first = write(OPEN.replace("'colorFormat':0", "'colorFormat':" + lanes)
                + format
                + TRIANGLE
                + SWAP
                + read
                + SWAP
                + SWAP);
        Path trace = withChecksums(first);

        Trimmed trimmed = trim(trace, "1-2");

        assertThat(trimmed.result.remarks()).noneMatch(remark -> remark.contains("are kept too"));
        assertThat(trimmed.text).contains("\"output\"");
        assertThat(frames(trimmed.file, RENDERER))
                .isEqualTo(frames(trace, RENDERER).subList(1, 3));
    }

    private Path withChecksums(Path trace) throws IOException {
        Path updated = folder.resolve("updated.gtrace");
        try (CallReader reader = TraceSource.of(trace).open();
                CallWriter writer = OutputFormat.GTRACE.writer(Files.newOutputStream(updated), reader)) {
            Updater.update(reader, RENDERER, writer);
        }
        return updated;
    }

    @Test
    void aSkimmedTraceGivesWayToAFullOneWhereOldTrianglesShow() throws IOException {
        String clear = "{'call':'grBufferClear','color':255,'alpha':0,'depth':0}\n";
        Path trace = withChecksums(write(OPEN + SWAP + TRIANGLE + SWAP.repeat(6) + clear + TRIANGLE + SWAP));
        List<Expectation> whole = frames(trace, RENDERER);

        assertThat(frames(trim(trace, "7").file, RENDERER)).containsExactly(whole.get(7));
        assertThat(frames(trim(trace, "0,5,7").file, RENDERER))
                .containsExactly(whole.get(0), whole.get(5), whole.get(7));
        assertThat(whole.get(5)).isNotEqualTo(whole.get(0));
    }

    @Test
    void aPaletteFromAnEarlierWindowIsKept() throws IOException {
        String palette = "{'call':'grTexDownloadTable','tmu':0,'type':'GR_TEXTABLE_PALETTE','data':'" + "f".repeat(1366)
                + "=='}\n";
        String texture = (download(0, "AQIDBA==") + source(0)).replace("GR_TEXFMT_RGB_565", "GR_TEXFMT_P_8");
        Path trace = write(OPEN + palette + "{'call':'grSstWinClose'}\n" + OPEN + SWAP + texture + TRIANGLE + SWAP);

        Trimmed trimmed = trim(trace, "1");

        assertThat(trimmed.result).isEqualTo(new Trimmer.Result(1, List.of()));
        assertThat(trimmed.text).contains("GR_TEXTABLE_PALETTE");
    }

    @Test
    void onlyTheTextureInUseIsKept() throws IOException {
        Path trace = write(OPEN
                + download(0, "AQIDBAUGBwg=")
                + download(8, "CQkJCQkJCQk=")
                + download(0, "/wD/8A8PAP8=")
                + source(0)
                + SWAP
                + TRIANGLE
                + SWAP);

        Trimmed trimmed = trim(trace, "1");

        assertThat(trimmed.text).containsOnlyOnce("grTexDownloadMipMap").contains("/wD/8A8PAP8=");
        assertThat(frames(trimmed.file, RENDERER))
                .containsExactly(frames(trace, RENDERER).get(1));
    }

    @Test
    void aSavedStateAndWhatATriangleLeftInTheChipAreRebuilt() throws IOException {
        // Restoring a flat colour's state does not send the colour again, so the last triangle's gradients show.
        String flat =
                "{'call':'guColorCombineFunction','function':'GR_COLORCOMBINE_ITRGB_DELTA0'}\n{'call':'grGlideGetState','slot':3}\n";
        String gouraud = "{'call':'guColorCombineFunction','function':'GR_COLORCOMBINE_ITRGB'}\n";
        Path trace = write(
                OPEN + flat + gouraud + TRIANGLE + SWAP + "{'call':'grGlideSetState','slot':3}\n" + TRIANGLE + SWAP);

        Trimmed trimmed = trim(trace, "1");

        assertThat(trimmed.result).isEqualTo(new Trimmer.Result(1, List.of()));
        assertThat(frames(trimmed.file, RENDERER))
                .containsExactly(frames(trace, RENDERER).get(1));
    }

    @Test
    void whatCannotBeRebuiltKeepsTheEarlierFramesAndSaysSo() throws IOException {
        // The texture manager forgets its download, whose texels a texture selected by address then shows.
        String managed = """
 {'call':'guTexAllocateMemory','tmu':0,'evenOdd':3,'width':2,'height':2,'format':'GR_TEXFMT_RGB_565','mipMapMode':0,'smallLod':'GR_LOD_2','largeLod':'GR_LOD_2','aspect':'GR_ASPECT_1x1','s':0,'t':0,'min':0,'mag':0,'lodBias':0,'lodBlend':false}
 {'call':'guTexDownloadMipMap','id':0,'data':'/wD/8A8PAP8='}
 {'call':'guTexMemReset'}
 """;
        Path trace = write(OPEN + managed + SWAP + source(0) + TRIANGLE + SWAP + SWAP);

        Trimmed trimmed = trim(trace, "1");

        assertThat(trimmed.result.remarks()).singleElement().asString().contains("the frames before it are kept");
        assertThat(frames(trimmed.file, RENDERER))
                .isEqualTo(frames(trace, RENDERER).subList(0, 2));
    }

    @Test
    void anExpectationThatFailsInTheWholeTraceStays() throws IOException {
        assertThat(trim(write(OPEN + SWAP + SWAP + "{'expect':{'color':'00000001'}}"), "1").text)
                .endsWith("{\"expect\":{\"color\":\"00000001\"}}\n");
    }

    @Test
    void aFramePastTheEndIsRefused() {
        assertThatThrownBy(() -> trim(write(OPEN + SWAP), "1-5"))
                .hasMessageEndingWith("there is no frame 1: it has 1 frame, counted from 0");
    }

    private static String texture(String call, int address, String data) {
        return "{'call':'" + call + "','tmu':0,'address':" + address
                + ",'evenOdd':3,'info':{'smallLod':'GR_LOD_2','largeLod':'GR_LOD_2','aspect':'GR_ASPECT_1x1','format':'GR_TEXFMT_RGB_565'"
                + data + "}}\n";
    }

    private static String download(int address, String base64) {
        return texture("grTexDownloadMipMap", address, ",'data':'" + base64 + "'");
    }

    private static String source(int address) {
        return texture("grTexSource", address, "")
                + "{'call':'guColorCombineFunction','function':'GR_COLORCOMBINE_DECAL_TEXTURE'}\n"
                + "{'call':'grTexCombineFunction','tmu':0,'function':'GR_TEXTURECOMBINE_DECAL'}\n";
    }
}
