package jglide.traces.validate;

import java.util.EnumSet;
import jglide.api.Vertex;
import jglide.traces.call.VertexField;

/** Checks the vertices of a draw call. */
final class VertexRules {
    // Z, and the fields that are read only after a hint, often hold whatever was on a program's stack.
    private static final VertexField[] UNTEXTURED = fieldsUpTo(VertexField.oow);
    private static final VertexField[] TEXTURED = fieldsUpTo(VertexField.tow0);
    private static final int SUBPIXELS = 16;

    private final Findings findings;
    private final TextureUse textures;

    VertexRules(Findings findings, TextureUse textures) {
        this.findings = findings;
        this.textures = textures;
    }

    /** Checks a point or the end of a line, which Glide snaps by itself. */
    void point(Vertex vertex) {
        for (VertexField field : textures.isUsed() ? TEXTURED : UNTEXTURED) {
            if (!Float.isFinite(field.get(vertex)) && findings.wants(Misuse.NON_FINITE_VERTEX)) {
                findings.report(
                        Misuse.NON_FINITE_VERTEX, "a vertex is not finite: " + field + " is " + field.get(vertex));
            }
        }
    }

    void corner(Vertex vertex) {
        point(vertex);
        if (findings.wants(Misuse.UNSNAPPED_VERTEX) && (isUnsnapped(vertex.x) || isUnsnapped(vertex.y))) {
            findings.report(
                    Misuse.UNSNAPPED_VERTEX,
                    "the vertex (" + vertex.x + ", " + vertex.y + ") is not snapped to 1/16 of a pixel");
        }
    }

    private static VertexField[] fieldsUpTo(VertexField last) {
        return EnumSet.range(VertexField.x, last).stream()
                .filter(field -> field != VertexField.z)
                .toArray(VertexField[]::new);
    }

    private static boolean isUnsnapped(float coordinate) {
        double steps = (double) coordinate * SUBPIXELS;
        return Double.isFinite(steps) && steps != Math.rint(steps);
    }
}
