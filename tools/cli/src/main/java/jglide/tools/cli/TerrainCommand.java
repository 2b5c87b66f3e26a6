package jglide.tools.cli;

import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import jglide.tools.files.Overwrites;
import jglide.tools.scenes.input.Poses;
import jglide.tools.scenes.input.TerrainImages;
import jglide.tools.scenes.input.WorldIni;
import jglide.tools.scenes.pipeline.CameraPath;
import jglide.tools.scenes.pipeline.Pose;
import jglide.tools.scenes.terrain.Islands;
import jglide.tools.scenes.terrain.Landscape;
import jglide.tools.scenes.terrain.Terrain;
import jglide.tools.scenes.terrain.TerrainMap;
import jglide.tools.scenes.terrain.TerrainScene;
import jglide.tools.scenes.terrain.VertexTable;
import jglide.tools.scenes.terrain.World;
import jglide.traces.format.OutputFile;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** {@code jglide scene terrain}. */
@Command(name = "terrain", description = "The terrain pipeline of Redguard. Whatever is not given is generated.")
final class TerrainCommand extends Subcommand {
    private static final int DEFAULT_WHITE = 2040, MAX_WHITE = 1_000_000;

    @Mixin
    private SceneRun run = new SceneRun();

    @Option(names = "--heightmap", paramLabel = "PNG", description = "Heights, as 8- or 16-bit grey.")
    private @Nullable Path heightmap;

    @Option(names = "--max-height", paramLabel = "H", description = "The height of white. Default: 2040.")
    private @Nullable Integer white;

    @Option(names = "--tiles", paramLabel = "PNG", description = "A sheet of up to 64 tiles of 64 x 64.")
    private @Nullable Path tiles;

    @Option(names = "--tile-map", paramLabel = "PNG", description = "Each cell's tile, plus 64 per quarter turn.")
    private @Nullable Path tileMap;

    @Option(names = "--world", paramLabel = "INI", description = "A WORLD.INI with the light, fog, sky and waves.")
    private @Nullable Path worldFile;

    @Option(names = "--index", paramLabel = "N", description = "Which of its worlds.")
    private @Nullable Integer index;

    @Option(
            names = "--camera",
            paramLabel = "X,Y,Z[,YAW,PITCH]",
            description = "Where the camera is; +Y is down, and 2048 is a turn. Repeat it for a path.")
    private List<String> cameras = new ArrayList<>();

    @Option(names = "--path", paramLabel = "FILE", description = "A camera on each line, one for each frame.")
    private @Nullable Path pathFile;

    @Option(
            names = "--vertices",
            paramLabel = "CSV",
            converter = Converters.NoStream.class,
            description = "Write each vertex's normal, light and projection.")
    private @Nullable Path vertices;

    @Override
    int run() throws IOException {
        checkOptions();
        Terrain terrain = terrain();
        if (vertices == null) {
            return run.play(glide -> new TerrainScene(glide, terrain), (_, _, _) -> {}, this, null);
        }
        try (OutputFile file = OutputFile.create(vertices)) {
            Writer writer = new OutputStreamWriter(file.stream(), StandardCharsets.UTF_8);
            VertexTable table = new VertexTable(writer);
            int status = run.play(
                    glide -> new TerrainScene(glide, terrain),
                    (scene, frame, _) -> table.write(frame, scene.vertices()),
                    this,
                    vertices);
            writer.flush();
            file.commit();
            report("Wrote their vertices to " + vertices, run.trace, vertices);
            return status;
        }
    }

    private void checkOptions() throws IOException {
        require((worldFile == null) == (index == null), "--world and --index go together");
        require(pathFile == null || cameras.isEmpty(), "give --camera or --path, but not both");
        require(white == null || heightmap != null, "--max-height needs --heightmap");
        if (white != null) {
            Range.require("--max-height", white, 0, MAX_WHITE);
        }
        for (Path input : Arrays.asList(heightmap, tiles, tileMap, worldFile, pathFile)) {
            Overwrites.refuse(input, vertices);
            Overwrites.refuse(input, run.trace);
        }
        require(!Overwrites.collide(run.trace, vertices), vertices + ": the trace and the vertices need a file each");
    }

    private Terrain terrain() throws IOException {
        World world = worldFile == null || index == null ? World.MORNING : WorldIni.read(worldFile, index);
        float[] heights = heightmap == null
                ? Islands.heights(run.seed)
                : TerrainImages.heights(heightmap, white == null ? DEFAULT_WHITE : white);
        TerrainMap map = new TerrainMap(
                heights, tileMap == null ? Landscape.cells(heights, run.seed) : TerrainImages.cells(tileMap));
        CameraPath path = path(map);
        List<int[]> sheet = tiles == null ? Landscape.tiles(run.seed) : TerrainImages.tiles(tiles);
        require(
                tileMap != null || sheet.size() == TerrainMap.TILES,
                tiles + ": the generated tile map needs 64 tiles, not " + sheet.size() + "; give a --tile-map");
        try {
            return new Terrain(map, sheet, Landscape.sky(run.seed), world, path);
        } catch (IllegalArgumentException e) {
            throw new IOException(tileMap + ": " + e.getMessage(), e);
        }
    }

    private CameraPath path(TerrainMap map) throws IOException {
        List<Pose> poses = pathFile == null ? cameras.stream().map(Poses::parse).toList() : Poses.read(pathFile);
        if (pathFile != null && run.frames == null) {
            run.frames = poses.size();
        }
        return poses.isEmpty() ? Islands.flight(map) : CameraPath.through(poses, run.frameCount());
    }

    private static void require(boolean condition, String otherwise) {
        if (!condition) {
            throw new IllegalArgumentException(otherwise);
        }
    }
}
