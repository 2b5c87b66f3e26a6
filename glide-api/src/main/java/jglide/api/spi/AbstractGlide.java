package jglide.api.spi;

import jglide.api.Board;
import jglide.api.ErrorCallback;
import jglide.api.Glide;
import jglide.api.Vertex;
import jglide.api.constants.AlphaSource;
import jglide.api.constants.Blend;
import jglide.api.constants.ChromakeyMode;
import jglide.api.constants.ColorCombineFunction;
import jglide.api.constants.Compare;
import jglide.api.constants.DepthBufferMode;
import jglide.api.constants.FogMode;

/**
 * The calls that need no chip, for a backend to extend: presets, fog tables, polygon fans, clipping, texture sizes, the
 * texture manager and the error callback. They check their arguments and give the results of 3dfx's library.
 */
public abstract non-sealed class AbstractGlide extends AbstractTextureCalls implements Glide {
    private final PolygonClipper clipper = new PolygonClipper();
    private Vertex[] gathered = new Vertex[3];

    /** Starts with no window open. */
    protected AbstractGlide(Board board) {
        super(board);
    }

    /** Returns one of the unsigned numbers last given to {@code grClipWindow}, even if it lies beyond the screen. */
    protected abstract int clipLimit(WindowEdge edge);

    /** Chooses whether the iterated colour is that of {@code grConstantColorValue4}, rather than the vertices'. */
    protected abstract void useFlatColor(boolean flat);

    /** Tests that a window is open and no vertex is null. */
    protected final boolean canDraw(String call, Vertex a, Vertex b, Vertex c) {
        return check.window(call) && ((a != null && b != null && c != null) || check.drop(call, "a vertex is null"));
    }

    /** Tests that a window is open and the array starts with that many vertices. */
    protected final boolean canDraw(String call, int count, Vertex[] vertices) {
        if (!check.window(call) || !check.present(call, "vertices", vertices) || !fits(call, count, vertices.length)) {
            return false;
        }
        for (int i = 0; i < count; i++) {
            if (vertices[i] == null) {
                return check.drop(call, "vertex " + i + " is null");
            }
        }
        return true;
    }

    @Override
    public final void grErrorSetCallback(ErrorCallback callback) {
        if (check.present("grErrorSetCallback", "callback", callback)) {
            check.setCallback(callback);
        }
    }

    @Override
    public final void grDisableAllEffects() {
        if (check.window("grDisableAllEffects")) {
            grAlphaBlendFunction(Blend.GR_BLEND_ONE, Blend.GR_BLEND_ZERO, Blend.GR_BLEND_ONE, Blend.GR_BLEND_ZERO);
            grAlphaTestFunction(Compare.GR_CMP_ALWAYS);
            grChromakeyMode(ChromakeyMode.GR_CHROMAKEY_DISABLE);
            grDepthBufferMode(DepthBufferMode.GR_DEPTHBUFFER_DISABLE);
            grDepthBiasLevel(0);
            grFogMode(FogMode.GR_FOG_DISABLE);
        }
    }

    @Override
    public final void guAlphaSource(AlphaSource mode) {
        String call = "guAlphaSource";
        if (check.window(call) && check.legal(call, mode)) {
            Presets.Unit unit = Presets.of(mode);
            Presets.Equation equation = unit.equation();
            grAlphaCombine(equation.function(), equation.factor(), unit.local(), unit.other(), equation.invert());
        }
    }

    @Override
    public final void guColorCombineFunction(ColorCombineFunction function) {
        String call = "guColorCombineFunction";
        if (check.window(call) && check.legal(call, function)) {
            Presets.Unit unit = Presets.of(function);
            Presets.Equation equation = unit.equation();
            useFlatColor(unit.flat());
            grColorCombine(equation.function(), equation.factor(), unit.local(), unit.other(), equation.invert());
        }
    }

    @Override
    public final float guFogTableIndexToW(int index) {
        return FogTables.distance(index);
    }

    @Override
    public final void guFogGenerateExp(byte[] table, float density) {
        if (isFogTable("guFogGenerateExp", table)) {
            FogTables.exponential(table, density, false);
        }
    }

    @Override
    public final void guFogGenerateExp2(byte[] table, float density) {
        if (isFogTable("guFogGenerateExp2", table)) {
            FogTables.exponential(table, density, true);
        }
    }

    @Override
    public final void guFogGenerateLinear(byte[] table, float nearW, float farW) {
        if (isFogTable("guFogGenerateLinear", table)) {
            FogTables.linear(table, nearW, farW);
        }
    }

    /** Tests that an array can hold a fog table. */
    protected final boolean isFogTable(String call, byte[] table) {
        return check.holds(call, "table", table, FogTables.ENTRIES);
    }

    @Override
    public final void grDrawPolygonVertexList(int count, Vertex[] vertices) {
        if (canDraw("grDrawPolygonVertexList", count, vertices)) {
            drawFan(count, vertices);
        }
    }

    @Override
    public final void grDrawPolygon(int count, int[] indices, Vertex[] vertices) {
        if (gather("grDrawPolygon", count, indices, vertices)) {
            drawFan(count, gathered);
        }
    }

    @Override
    public final void grDrawPlanarPolygon(int count, int[] indices, Vertex[] vertices) {
        if (gather("grDrawPlanarPolygon", count, indices, vertices)) {
            grDrawPlanarPolygonVertexList(count, gathered);
        }
    }

    @Override
    public final void grAADrawPolygon(int count, int[] indices, Vertex[] vertices) {
        if (gather("grAADrawPolygon", count, indices, vertices)) {
            grAADrawPolygonVertexList(count, gathered);
        }
    }

    @Override
    public final void guDrawTriangleWithClip(Vertex a, Vertex b, Vertex c) {
        if (!canDraw("guDrawTriangleWithClip", a, b, c)) {
            return;
        }
        if (isInWindow(a, b, c)) {
            grDrawTriangle(a, b, c);
        } else {
            int count = clip(a, b, c);
            drawFan(count, clipper.vertices());
        }
    }

    @Override
    public final void guAADrawTriangleWithClip(Vertex a, Vertex b, Vertex c) {
        if (!canDraw("guAADrawTriangleWithClip", a, b, c)) {
            return;
        }
        if (isInWindow(a, b, c)) {
            grAADrawTriangle(a, b, c, true, true, true);
        } else {
            int count = clip(a, b, c);
            grAADrawPolygonVertexList(count, clipper.vertices());
        }
    }

    @Override
    public final void guDrawPolygonVertexListWithClip(int count, Vertex[] vertices) {
        if (canDraw("guDrawPolygonVertexListWithClip", count, vertices)) {
            aimClipper();
            int kept = clipper.clip(count, vertices);
            drawFan(kept, clipper.vertices());
        }
    }

    private void drawFan(int count, Vertex[] vertices) {
        for (int i = 2; i < count; i++) {
            grDrawTriangle(vertices[0], vertices[i - 1], vertices[i]);
        }
    }

    private boolean gather(String call, int count, int[] indices, Vertex[] vertices) {
        if (!check.present(call, "indices", indices)
                || !check.present(call, "vertices", vertices)
                || !fits(call, count, indices.length)) {
            return false;
        }
        if (gathered.length < count) {
            gathered = new Vertex[count];
        }
        for (int i = 0; i < count; i++) {
            if (indices[i] < 0 || indices[i] >= vertices.length) {
                return check.drop(call, "index " + indices[i] + " is not one of the " + vertices.length + " vertices");
            }
            gathered[i] = vertices[indices[i]];
        }
        return canDraw(call, count, gathered);
    }

    private boolean fits(String call, int count, int length) {
        return (count >= 0 && count <= length)
                || check.drop(call, "count is " + count + " but the array has " + length + " elements");
    }

    private boolean isInWindow(Vertex a, Vertex b, Vertex c) {
        aimClipper();
        return clipper.contains(a) && clipper.contains(b) && clipper.contains(c);
    }

    private int clip(Vertex a, Vertex b, Vertex c) {
        gathered[0] = a;
        gathered[1] = b;
        gathered[2] = c;
        return clipper.clip(3, gathered);
    }

    private void aimClipper() {
        clipper.setWindow(
                limit(WindowEdge.MIN_X), limit(WindowEdge.MIN_Y), limit(WindowEdge.MAX_X), limit(WindowEdge.MAX_Y));
    }

    private float limit(WindowEdge edge) {
        return (float) Integer.toUnsignedLong(clipLimit(edge));
    }
}
