package jglide.tools.scenes;

import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.syntax.ArchRuleDefinition;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jglide.api.Board;
import jglide.api.Device;
import jglide.api.DeviceOptions;
import jglide.api.Glide;
import jglide.tools.image.ImageFiles;
import jglide.tools.scenes.dungeon.DungeonScene;
import jglide.tools.scenes.terrain.Terrain;
import jglide.tools.scenes.terrain.TerrainScene;
import jglide.tools.scenes.torches.TorchesScene;
import jglide.tools.scenes.torches.TorchesScene.ColorModel;
import jglide.tools.scenes.torches.TorchesScene.Options;
import jglide.traces.validate.ValidatingGlide;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** The scenes as libraries, on the software board. */
class ScenesTest {
    static Stream<Named<Function<Glide, Scene>>> scenes() {
        return Stream.of(
                Named.of("terrain", glide -> new TerrainScene(glide, Terrain.generated(1))),
                Named.of("torches", glide -> new TorchesScene(glide, 1, new Options(ColorModel.HSB, 512, true))),
                Named.of("dungeon", glide -> new DungeonScene(glide, 1)));
    }

    @ParameterizedTest
    @MethodSource("scenes")
    void aFrameDependsOnItsNumberAloneAndMisusesNothing(Function<Glide, Scene> scene) {
        List<int[]> frames = draw(scene, 40, 0, 39, 40);

        assertThat(Arrays.equals(frames.get(0), frames.get(3))).isTrue();
        assertThat(Arrays.equals(frames.get(2), frames.get(3))).isFalse();
        assertThat(Arrays.stream(frames.get(0)).distinct().count()).isGreaterThan(300);
    }

    @Test
    void theSpansOfHsbLightLieWhereTheChipDrawsRgb() {
        int[] rgb =
                draw(glide -> new TorchesScene(glide, 1, Options.DEFAULTS), 0).getFirst();
        int[] hsb = draw(glide -> new TorchesScene(glide, 1, new Options(ColorModel.HSB, 64, false)), 0)
                .getFirst();

        long apart = IntStream.range(0, rgb.length)
                .filter(i -> IntStream.of(0, 8, 16)
                        .anyMatch(shift -> Math.abs((rgb[i] >> shift & 0xFF) - (hsb[i] >> shift & 0xFF)) > 33))
                .count();

        assertThat(apart).isLessThan(30);
    }

    @Test
    void scenesKnowOnlyTheGlideInterface() {
        ArchRuleDefinition.classes()
                .should()
                .onlyDependOnClassesThat(resideInAnyPackage(
                                "jglide.tools.scenes..",
                                "jglide.api",
                                "jglide.api.constants",
                                "java..",
                                "javax..",
                                "org.jspecify..",
                                "")
                        .or(equivalentTo(ImageFiles.class)))
                .check(new ClassFileImporter()
                        .withImportOption(location -> !location.contains("/test-classes/"))
                        .importPackages("jglide.tools.scenes"));
    }

    private static List<int[]> draw(Function<Glide, Scene> opener, int... numbers) {
        List<String> complaints = new ArrayList<>();
        List<int[]> frames = new ArrayList<>();
        try (Device device = Device.open(DeviceOptions.defaults().withThreads(1))) {
            Glide glide =
                    new ValidatingGlide(device.glide(), Board.STANDARD, found -> complaints.add(found.describe()));
            glide.grErrorSetCallback((message, _) -> complaints.add(message));
            try (Scene scene = opener.apply(glide)) {
                for (int number : numbers) {
                    scene.draw(number);
                    frames.add(new int[640 * 480]);
                    device.display().readGammaCorrected(frames.getLast());
                }
            }
        }
        assertThat(complaints).isEmpty();
        return frames;
    }
}
