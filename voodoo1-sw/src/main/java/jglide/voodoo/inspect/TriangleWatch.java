package jglide.voodoo.inspect;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import jglide.api.register.Parameter;
import jglide.api.register.Register;
import jglide.voodoo.chip.ChipView;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.iterate.FloatW;
import jglide.voodoo.raster.iterate.IntegerW;
import jglide.voodoo.raster.iterate.Iterate;
import jglide.voodoo.raster.iterate.IterateColor;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.Shortcut;

/** Notes the triangles that reach the chip, until it is closed. */
public final class TriangleWatch implements AutoCloseable {
    private final ChipView view;
    private final int withPlanes;
    private final List<ChipTriangle> triangles = new ArrayList<>();

    TriangleWatch(ChipView view, int withPlanes) {
        this.view = view;
        this.withPlanes = withPlanes;
        view.watch(this::note);
    }

    /** Returns the triangles so far. */
    public List<ChipTriangle> triangles() {
        return List.copyOf(triangles);
    }

    @Override
    public void close() {
        view.watch(null);
    }

    private void note(Primitive p, DrawState state) {
        // A flipped triangle that passes the last row goes on as a second primitive.
        if (p.kind != Primitive.Kind.TRIANGLE || p.startY > (p.ay + 7) >> 4) {
            return;
        }
        int[] vertices = new int[6];
        float[] outline = new float[vertices.length];
        for (int i = 0; i < vertices.length; i++) {
            vertices[i] = view.vertex(Register.VERTEX_AX + i);
            outline[i] = i % 2 == 1 && p.rowStep < 0 ? view.yOrigin() + 1 - vertices[i] / 16f : vertices[i] / 16f;
        }
        triangles.add(new ChipTriangle(
                vertices,
                outline,
                ColorBuffer.startingAt(view, state.colorBuffer),
                triangles.size() < withPlanes ? planes() : List.of()));
    }

    private List<ChipTriangle.Plane> planes() {
        List<ChipTriangle.Plane> planes = new ArrayList<>();
        if (uses(stage -> stage instanceof IterateColor)) {
            planes.addAll(List.of(
                    plane("red", Parameter.RED), plane("green", Parameter.GREEN), plane("blue", Parameter.BLUE)));
        }
        if (uses(stage -> stage instanceof Iterate iterate && iterate.parameter == Parameter.ALPHA)) {
            planes.add(plane("alpha", Parameter.ALPHA));
        }
        if (uses(stage -> stage instanceof Iterate iterate && iterate.parameter == Parameter.Z)) {
            planes.add(plane("Z", Parameter.Z));
        }
        if (uses(stage -> stage instanceof FloatW || stage instanceof IntegerW)) {
            planes.add(plane("1/W", Parameter.W));
        }
        for (int tmu = 0; tmu < view.tmus(); tmu++) {
            if ((view.pipelines().sampledTmus >> tmu & 1) != 0) {
                planes.addAll(List.of(
                        plane("S/W", tmu, Parameter.S),
                        plane("T/W", tmu, Parameter.T),
                        plane("1/W", tmu, Parameter.W)));
            }
        }
        return List.copyOf(planes);
    }

    private boolean uses(Predicate<Stage> kind) {
        return view.pipelines().get(Shortcut.NONE).stages.stream().anyMatch(kind);
    }

    private ChipTriangle.Plane plane(String name, int parameter) {
        return plane(name, parameter, which -> Numbers.significant(parameter, view.parameter(parameter, which)));
    }

    private ChipTriangle.Plane plane(String name, int tmu, int parameter) {
        return plane("TMU " + tmu + " " + name, parameter, which -> view.parameter(tmu, parameter, which));
    }

    private static ChipTriangle.Plane plane(String name, int parameter, IntFunction<Long> register) {
        return new ChipTriangle.Plane(
                name,
                Numbers.integerBits(parameter),
                Numbers.fractionBits(parameter),
                register.apply(0),
                register.apply(1),
                register.apply(2));
    }
}
