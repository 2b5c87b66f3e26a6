package jglide.tools.debugger;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import jglide.api.Profile;
import jglide.tools.image.MatchRules;
import jglide.tools.image.NearestFrame;
import jglide.tools.image.Pictures;
import jglide.tools.image.Screenshot;
import jglide.voodoo.inspect.CardState.Setting;
import jglide.voodoo.inspect.MipMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the debugger says of a frame: its figures, state, textures and labels. */
class FrameContentsTest {
    private static final Profile PROFILE = Profile.VOODOO1;

    @TempDir
    private Path folder;

    @Test
    void figuresCountWhatEachFrameAsksFor() throws IOException {
        List<FrameFigures> figures = figures(Traces.walls(folder));
        // A triangle with legs of 200 leaves out the 200 pixels whose centres lie on its long edge.
        long pixels = 640 * 480 + 3 * (200 * 199 / 2);

        assertThat(figures).hasSize(3).endsWith(new FrameFigures(2, 10, 3, 2, 0, pixels));
        assertThat(figures.getFirst().textureBytes()).isEqualTo(256);
    }

    @Test
    void aTraceAndItsRegisterStreamWriteTheSamePixels() throws IOException {
        List<FrameFigures> ofCalls = figures(Traces.FEATURES.resolve("10-blend.jsonl.gz")),
                ofWrites = figures(Traces.FEATURES.resolve("registers/10-blend.vood.gz"));

        assertThat(ofWrites.getLast().pixels())
                .isEqualTo(ofCalls.getLast().pixels())
                .isPositive();
    }

    @Test
    void stateNamesBlendFactorsByTheirSideAndKeepsTheMipMapModeOfOneLevel() throws IOException {
        Path trace = Files.writeString(folder.resolve("blend.jsonl"), Files.readString(Traces.walls(folder)) + """
                {"call":"grAlphaBlendFunction","rgbSource":6,"rgbDestination":2,"alphaSource":4,"alphaDestination":0}
                """);
        try (Debugger debugger = open(trace)) {
            CallDetails last = debugger.replay(PROFILE).details(debugger.index().lastCall(3));

            assertThat(last.state().glide())
                    .contains(
                            new Setting(
                                    "grAlphaBlendFunction",
                                    "GR_BLEND_ONE_MINUS_DST_COLOR, GR_BLEND_SRC_COLOR, GR_BLEND_ONE, GR_BLEND_ZERO"),
                            new Setting("grTexMipMapMode (TMU 0)", "GR_MIPMAP_NEAREST, false"));
            assertThat(last.state().equations())
                    .contains(new Setting("pixel.rgb", "combined.rgb × (1 − stored.rgb) + stored.rgb × combined.rgb"));
        }
    }

    @Test
    void aNewFogTableIsAChange() throws IOException {
        byte[] table = new byte[64];
        table[30] = 1;
        String call = "{\"call\":\"grFogTable\",\"table\":\"" + Traces.base64(table) + "\"}";
        try (Debugger debugger =
                open(Files.writeString(folder.resolve("fog.jsonl"), Traces.START + Traces.SWAP_CALL + call))) {
            CallDetails details = debugger.replay(PROFILE).details(4);

            assertThat(details.state().glide())
                    .filteredOn(setting -> !details.earlier().glide().contains(setting))
                    .extracting(Setting::name)
                    .containsExactly("grFogTable");
        }
    }

    @Test
    void aTextureIsGoneOnceAnotherOverwritesIt() throws IOException {
        String calls = Traces.download(0, 1)
                + Traces.download(128, 2)
                + Traces.download(256, 3)
                + Traces.download(256, 4)
                + Traces.download(64, 5);
        try (Debugger debugger = open(Files.writeString(folder.resolve("loads.jsonl"), Traces.START + calls))) {
            assertThat(debugger.replay(PROFILE).after(7).tmus().getFirst().textures())
                    .extracting(MipMap::loadedBy)
                    .containsExactly(7L, 6L);
            assertThat(debugger.replay(PROFILE).after(5).tmus().getFirst().textures())
                    .extracting(MipMap::loadedBy)
                    .containsExactly(3L, 4L, 5L);
        }
    }

    @Test
    void aRegisterStreamHasTheTexturesOfItsCalls() throws IOException {
        List<List<List<MipMap.Level>>> found = new ArrayList<>();
        for (String name : List.of("07-mipmaps.jsonl.gz", "registers/07-mipmaps.vood.gz")) {
            try (Debugger debugger = open(Traces.FEATURES.resolve(name))) {
                found.add(
                        debugger
                                .replay(PROFILE)
                                .after(debugger.index().lastCall(1))
                                .tmus()
                                .getFirst()
                                .textures()
                                .stream()
                                .map(MipMap::levels)
                                .toList());
            }
        }
        assertThat(found.getLast()).isEqualTo(found.getFirst()).isNotEmpty();
    }

    @Test
    void aRegisterStreamIsLabelledWithWhatItChanges() throws IOException {
        try (Debugger debugger = open(Traces.FEATURES.resolve("registers/09-fog.vood.gz"))) {
            Replay replay = debugger.replay(PROFILE);
            assertThat(debugger.index().search(0, "fogTable")).isNotEmpty();
            for (long call : debugger.index().search(0, "texture memory")) {
                assertThat(replay.details(call).work().textureBytes()).isPositive();
            }
            assertThat(replay.details(debugger.index().lastCall(0)).state().glide())
                    .extracting(Setting::name)
                    .contains("grFogMode")
                    .doesNotContain("grCullMode", "grHints");
        }
    }

    @Test
    void aSavedStateIsRestoredWhereverPlayingStarts() throws IOException {
        StringBuilder trace = new StringBuilder(Traces.START);
        for (int frame = 0; frame < 300; frame++) {
            trace.append("""
                    {"call":"grFogColorValue","color":%d}
                    {"call":"grGlideGetState","slot":%d}
                    {"call":"grGlideSetState","slot":%d}
                    {"call":"grBufferSwap","interval":0}
                    """.formatted(frame, frame % 200 * 300, Math.max(0, frame - 150) % 200 * 300));
        }
        try (Debugger debugger = open(Files.writeString(folder.resolve("states.jsonl"), trace))) {
            for (int frame : new Random(1).ints(5, 200, 300).toArray()) {
                assertThat(debugger.replay(PROFILE)
                                .after(debugger.index().lastCall(frame))
                                .glideState())
                        .contains(new Setting("grFogColorValue", "0x%08X".formatted(frame - 150)));
            }
        }
    }

    @Test
    void theThumbnailsLeadToTheFrameThatAFullSearchFinds() throws IOException {
        List<short[]> frames = Traces.render(Traces.TERRAIN, PROFILE);
        Random random = new Random(2);
        try (Debugger debugger = open(Traces.TERRAIN)) {
            for (int eighths : new int[] {0, 1, 3}) {
                short[] painted = frames.get(random.nextInt(frames.size())).clone();
                Arrays.fill(painted, 0, eighths * painted.length / 8, (short) random.nextInt());
                Screenshot screenshot = new Screenshot("painted", Pictures.color(painted, 640, 480));
                NearestFrame full = new NearestFrame(screenshot, MatchRules.EXACT);
                for (int frame = 0; frame < frames.size(); frame++) {
                    full.offer(frame, Pictures.color(frames.get(frame), 640, 480));
                }
                assertThat(ScreenshotSearch.find(debugger, screenshot, MatchRules.EXACT)
                                .frame())
                        .isEqualTo(full.frame());
            }
        }
    }

    private static Debugger open(Path trace) throws IOException {
        Debugger debugger = Debugger.open(Source.of(trace), PROFILE);
        assertThat(debugger.index().await(Integer.MAX_VALUE).problem()).isNull();
        return debugger;
    }

    private static List<FrameFigures> figures(Path trace) throws IOException {
        List<FrameFigures> figures = new ArrayList<>();
        SinglePass.figures(Source.of(trace), PROFILE, figures::add);
        return figures;
    }
}
