package jglide.traces;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.api.Profile;
import jglide.traces.card.CardWrites;
import jglide.traces.expect.Expectation;
import jglide.traces.expect.FrameChecksums;
import jglide.traces.expect.Measure;
import jglide.traces.format.TraceFiles;
import jglide.traces.validate.Finding;
import jglide.traces.validate.ValidatingGlide;
import jglide.voodoo.Host;
import jglide.voodoo.VoodooCard;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The software board gives the results of 3dfx's library on DOSBox-X's Voodoo, which these traces carry. */
class ReferenceTracesTest {
    private static final Path REFERENCE = Path.of("src/test/resources/reference");

    private record Trace(Board board, TraceBuffer entries) {
        static Trace of(TraceReader reader) throws IOException {
            try (reader) {
                return new Trace(reader.board(), ((CallReader) reader).readAll());
            }
        }

        static Trace named(String name) throws IOException {
            return of(TraceFiles.open(REFERENCE.resolve(name + ".jsonl.gz")));
        }
    }

    static List<String> features() throws IOException {
        try (Stream<Path> files = Files.list(REFERENCE.resolve("features/registers"))) {
            return files.map(file -> file.getFileName().toString().replace(".vood.gz", ""))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("features")
    void aFeaturePassesAndItsRegisterStreamGivesTheSameFrames(String name) throws IOException {
        Trace trace = Trace.named("features/" + name);
        for (Profile profile : Profile.values()) {
            assertPasses(trace, profile, 2);
            assertThat(playRegisters(name, profile))
                    .as("%s", profile)
                    .isNotEmpty()
                    .isEqualTo(frames(trace, profile));
        }
    }

    @ParameterizedTest
    @MethodSource("features")
    void aFeaturePassesAtAScale(String name) throws IOException {
        Trace trace = Trace.named("features/" + name);
        int scale = 2 + features().indexOf(name) % 3;
        try (Device device = Device.open(new DeviceOptions(trace.board, Profile.VOODOO1, 2, scale))) {
            assertPasses(trace, device.glide(), device, Profile.VOODOO1);
        }
    }

    static List<Path> edgesAndCases() throws IOException {
        try (Stream<Path> edges = Files.list(REFERENCE.resolve("edges"));
                Stream<Path> cases = Files.list(REFERENCE.resolveSibling("cases"))) {
            return Stream.concat(edges, cases).sorted().toList();
        }
    }

    @ParameterizedTest
    @MethodSource("edgesAndCases")
    void anEdgeCasePassesUnderBothProfiles(Path file) throws IOException {
        Trace trace = Trace.of(TraceFiles.open(file));
        for (Profile profile : Profile.values()) {
            assertPasses(trace, profile, 1);
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"scenes/terrain", "scenes/terrain-far"})
    void terrainPassesOnAnyNumberOfThreads(String name) throws IOException {
        Trace trace = Trace.named(name);
        for (Profile profile : Profile.values()) {
            for (int threads : new int[] {1, 2, 5}) {
                assertPasses(trace, profile, threads);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"12-primitives", "14-lfb", "16-utilities"})
    void aRewrittenTraceStillPasses(String name) throws IOException {
        Trace trace = Trace.named("features/" + name);
        TraceBuffer rewritten =
                TraceFixtures.read(TraceFixtures.text(TraceFixtures.read(TraceFixtures.binary(trace.entries)))
                        .getBytes(UTF_8));

        assertThat(rewritten.size()).isEqualTo(trace.entries.size());
        assertPasses(new Trace(trace.board, rewritten), Profile.VOODOO1, 1);
    }

    @Test
    void theValidatorFindsNothingInTerrainAndChangesNothing() throws IOException {
        Trace trace = Trace.named("scenes/terrain");
        List<Finding> findings = new ArrayList<>();
        try (Device device = Device.open(DeviceOptions.defaults())) {
            assertPasses(
                    trace, new ValidatingGlide(device.glide(), trace.board, findings::add), device, Profile.VOODOO1);
        }
        assertThat(findings).isEmpty();
    }

    static void assertPassesUnderBothProfiles(String name) throws IOException {
        Trace trace = Trace.named(name);
        for (Profile profile : Profile.values()) {
            assertPasses(trace, profile, 1);
        }
    }

    private static void assertPasses(Trace trace, Profile profile, int threads) throws IOException {
        try (Device device = Device.open(new DeviceOptions(trace.board, profile, threads))) {
            assertPasses(trace, device.glide(), device, profile);
        }
    }

    private static void assertPasses(Trace trace, Glide glide, Device device, Profile profile) throws IOException {
        List<String> mismatches = new ArrayList<>();
        Player player = new Player(glide, device.display(), profile);
        player.play(trace.entries, new Player.Listener() {
            @Override
            public void mismatch(Mismatch mismatch) {
                mismatches.add("line " + mismatch.line() + ", " + mismatch.describe());
            }
        });
        assertThat(mismatches).as("%s", profile).isEmpty();
        assertThat(player.tested()).isGreaterThanOrEqualTo(player.frames()).isPositive();
    }

    private static List<Map<Measure, Integer>> frames(Trace trace, Profile profile) {
        return IntStream.range(0, trace.entries.size())
                .mapToObj(trace.entries::expectation)
                .filter(expected ->
                        expected != null && expected.call() == Call.grBufferSwap && expected.appliesTo(profile))
                .map(Expectation::values)
                .toList();
    }

    private static List<Map<Measure, Integer>> playRegisters(String name, Profile profile) throws IOException {
        List<Map<Measure, Integer>> frames = new ArrayList<>();
        FrameChecksums checksums = new FrameChecksums();
        try (RegisterReader stream =
                        (RegisterReader) TraceFiles.open(REFERENCE.resolve("features/registers/" + name + ".vood.gz"));
                VoodooCard card = new VoodooCard(new DeviceOptions(stream.board(), profile, 1), new Host() {})) {
            card.writeConfig(0x40, 3);

            for (CardWrites writes = new CardWrites(); stream.read(writes); writes.clear()) {
                writes.play(card, 0, writes.size());
                if (writes.endsFrame()) {
                    frames.add(Map.of(
                            Measure.COLOR,
                            checksums.color(card.display()),
                            Measure.AUX,
                            checksums.aux(card.display())));
                }
            }
        }
        return frames;
    }
}
