package jglide.tools.cli;

import java.io.IOException;
import jglide.tools.scenes.dungeon.DungeonScene;
import jglide.tools.scenes.torches.TorchesScene;
import jglide.tools.scenes.torches.TorchesScene.ColorModel;
import jglide.tools.scenes.torches.TorchesScene.Options;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jglide scene}. */
@Command(
        description = "Record one of the built-in Glide programs.",
        subcommands = {TerrainCommand.class, SceneCommand.Torches.class, SceneCommand.Dungeon.class})
final class SceneCommand extends Subcommand {
    @Override
    int run() {
        throw new IllegalArgumentException("name a scene: terrain, torches or dungeon");
    }

    @Command(name = "torches", description = "Coloured point lights, computed at vertices.")
    static final class Torches extends Subcommand {
        @Mixin
        private SceneRun run = new SceneRun();

        @Option(names = "--colors", paramLabel = "rgb|hsb", description = "What is interpolated. Default: rgb.")
        private String colors = Options.DEFAULTS.colors().name();

        @Option(names = "--polygon-size", paramLabel = "N", description = "From 32 to 512. Default: 64.")
        private int polygonSize = Options.DEFAULTS.polygonSize();

        @Option(names = "--correct", description = "Brighten the vertices of large polygons near a light.")
        private boolean correct;

        @Override
        int run() throws IOException {
            Options options = new Options(ColorModel.named(colors), polygonSize, correct);
            return run.play(glide -> new TorchesScene(glide, run.seed, options), (_, _, _) -> {}, this, null);
        }
    }

    @Command(name = "dungeon", description = "Torchlight, computed at the ends of spans of 8 pixels.")
    static final class Dungeon extends Subcommand {
        @Mixin
        private SceneRun run = new SceneRun();

        @Override
        int run() throws IOException {
            return run.play(glide -> new DungeonScene(glide, run.seed), (_, _, _) -> {}, this, null);
        }
    }
}
