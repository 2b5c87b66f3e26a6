package jglide.tools.scenes.terrain;

import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_DECAL_TEXTURE;
import static jglide.api.constants.ColorCombineFunction.GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB;

import java.util.ArrayList;
import java.util.List;
import jglide.api.Glide;
import jglide.api.Vertex;
import jglide.api.constants.FogMode;
import jglide.api.constants.MipMapMode;
import jglide.tools.scenes.Scene;
import jglide.tools.scenes.pipeline.Camera;
import jglide.tools.scenes.pipeline.Corner;
import jglide.tools.scenes.pipeline.GeometryPipeline;
import jglide.tools.scenes.pipeline.GlideWindow;
import jglide.tools.scenes.pipeline.LoadedTexture;
import jglide.tools.scenes.pipeline.Vec;

/** Draws the sky, and then the 31 x 31 cells around the camera. */
public final class TerrainScene implements Scene {
    private static final int NEAR = 7, FAR = 3800;
    private static final int SKY_REACH = 65000;

    /** World units to a unit of the sky's texture coordinates. */
    private static final double SKY_SCALE = 100;

    /** Steps from a cell's entry to its corners, clockwise from the one at -X and +Z. */
    private static final int[] CORNERS = {0, Grid.PLUS_X, Grid.PLUS_X - Grid.PLUS_Z, -Grid.PLUS_Z};

    /** The texture coordinates of those corners when the tile is not turned. */
    private static final int[] S = {1, 254, 254, 1}, T = {1, 1, 254, 254};

    private static final int FOG_ENTRIES = 64, FIRST_FOGGY = 33;
    private static final int[] RISING_FOG = {1, 2, 4, 6, 8, 10, 12, 14, 16, 18, 22, 38, 76, 136, 196};

    private final Glide glide;
    private final Terrain terrain;
    private final GlideWindow window;
    private final Grid grid;
    private final List<LoadedTexture> tiles;
    private final LoadedTexture sky;
    private final GeometryPipeline groundView = new GeometryPipeline(NEAR, FAR),
            skyView = new GeometryPipeline(1, SKY_REACH);
    private final byte[] groundFog = new byte[FOG_ENTRIES], skyFog = new byte[FOG_ENTRIES];
    private boolean drawn;

    /** Opens the scene on a Glide that has not been started. */
    public TerrainScene(Glide glide, Terrain terrain) {
        this.glide = glide;
        this.terrain = terrain;
        this.grid = new Grid(terrain.map(), terrain.world());
        this.window = new GlideWindow(glide, MipMapMode.GR_MIPMAP_DISABLE);
        this.tiles = window.loadPaletted(terrain.tiles());
        this.sky = window.loadPaletted(List.of(terrain.sky())).getFirst();
        for (int step = 0; FIRST_FOGGY + step < FOG_ENTRIES - 1; step++) {
            groundFog[FIRST_FOGGY + step] = (byte) (step < RISING_FOG.length ? RISING_FOG[step] : 255);
            skyFog[FIRST_FOGGY + step] = (byte) (8 * (step + 1));
        }
        skyFog[FOG_ENTRIES - 1] = (byte) 255;
        glide.grFogMode(FogMode.GR_FOG_WITH_TABLE);
        glide.grFogColorValue(terrain.world().fog());
    }

    @Override
    public void draw(int frame) {
        Camera camera = new Camera(terrain.path().at(frame));
        grid.follow(camera.eye());
        grid.wave((int) (frame * Waves.TICKS_PER_SECOND / FRAMES_PER_SECOND));
        window.clear(terrain.world().fog());
        drawSky(camera);
        drawGround(camera);
        glide.grBufferSwap(0);
        drawn = true;
    }

    /** Returns the 32 x 32 vertices of the frame last drawn, in rows. Before the first there are none. */
    public List<TerrainVertex> vertices() {
        List<TerrainVertex> vertices = new ArrayList<>();
        for (int down = Grid.FIRST; down <= Grid.LAST && drawn; down++) {
            for (int entry = down * Grid.SIDE + Grid.FIRST; entry <= down * Grid.SIDE + Grid.LAST; entry++) {
                Corner corner = grid.corner(entry);
                vertices.add(new TerrainVertex(
                        grid.column(entry),
                        grid.row(entry),
                        grid.position(entry),
                        grid.normal(entry),
                        new Vec(corner.r, corner.g, corner.b),
                        new Vec(corner.x, corner.y, corner.z),
                        corner.z < NEAR ? null : GeometryPipeline.project(corner, new Vertex()),
                        groundView.contains(corner)));
            }
        }
        return vertices;
    }

    @Override
    public void close() {
        glide.grGlideShutdown();
    }

    private void drawSky(Camera camera) {
        glide.grFogTable(skyFog);
        glide.guColorCombineFunction(GR_COLORCOMBINE_DECAL_TEXTURE);
        window.use(sky);
        Vec eye = camera.eye();
        // Whole repeats of the texture are taken off, to keep its coordinates small wherever the camera is.
        double s = eye.x() / SKY_SCALE % 256, t = eye.z() / SKY_SCALE % 256;
        for (int corner = 0; corner < CORNERS.length; corner++) {
            int x = S[corner] == S[0] ? -SKY_REACH : SKY_REACH, z = T[corner] == T[0] ? SKY_REACH : -SKY_REACH;
            camera.transform(new Vec(eye.x() + x, terrain.world().skyLevel(), eye.z() + z), skyView.corner())
                    .texel(s + x / SKY_SCALE, t + z / SKY_SCALE);
        }
        skyView.draw(window);
    }

    private void drawGround(Camera camera) {
        glide.grFogTable(groundFog);
        glide.guColorCombineFunction(GR_COLORCOMBINE_TEXTURE_TIMES_ITRGB);
        for (int entry = 0; entry < Grid.SIDE * Grid.SIDE; entry++) {
            camera.transform(grid.position(entry), grid.corner(entry));
        }
        for (int down = Grid.FIRST; down < Grid.LAST; down++) {
            for (int across = Grid.FIRST; across < Grid.LAST; across++) {
                drawCell(down * Grid.SIDE + across);
            }
        }
    }

    private void drawCell(int entry) {
        window.use(tiles.get(terrain.map().tile(grid.column(entry), grid.row(entry))));
        int turns = terrain.map().turns(grid.column(entry), grid.row(entry));
        for (int second = 1; second <= 2; second++) {
            addCorner(entry, 0, turns);
            addCorner(entry, second, turns);
            addCorner(entry, second + 1, turns);
            groundView.draw(window);
        }
    }

    private void addCorner(int entry, int corner, int turns) {
        int turned = (corner + turns) % CORNERS.length;
        groundView.corner().set(grid.corner(entry + CORNERS[corner])).texel(S[turned], T[turned]);
    }
}
