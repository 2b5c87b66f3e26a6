package jglide.tools.debugger;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import jglide.api.Vertex;
import jglide.api.declaration.Kind;
import jglide.traces.Invocation;
import jglide.traces.call.CallParameter;
import jglide.traces.call.VertexField;
import jglide.voodoo.inspect.CardState;
import jglide.voodoo.inspect.Triangle;

/**
 * A call and the card after it.
 *
 * @param step the call
 * @param source the call in full: a line of a text trace, or a stream's writes
 * @param complaints why Glide refused it, if it did
 * @param state the card's state
 * @param earlier the state after the last call of the frame that drew, or at its start: what to compare with
 * @param vertices the call's vertices
 * @param triangles what reached the chip; the first {@value Replay#WITH_PLANES} have their planes
 */
public record CallDetails(
        ListedCall step,
        String source,
        List<String> complaints,
        CardState state,
        CardState earlier,
        List<Corner> vertices,
        List<Triangle> triangles) {
    /**
     * A vertex as Glide got it.
     *
     * @param name the parameter that held it
     * @param sorted the corner that it became in the first triangle: "A", "B", "C", or else empty
     * @param fields its fields that are not zero
     */
    public record Corner(String name, String sorted, Map<String, Float> fields) {}

    static List<Corner> corners(Invocation call, List<Triangle> triangles) {
        List<Corner> corners = new ArrayList<>();
        List<CallParameter> parameters = call.call().parameters();
        for (int index = 0; index < parameters.size(); index++) {
            Kind kind = parameters.get(index).kind();
            Vertex[] vertices = kind == Kind.VERTEX || kind == Kind.VERTICES ? call.vertices(index) : new Vertex[0];
            for (int i = 0; i < vertices.length; i++) {
                String name = parameters.get(index).name() + (kind == Kind.VERTEX ? "" : "[" + i + "]");
                corners.add(new Corner(
                        name,
                        triangles.isEmpty() ? "" : triangles.getFirst().cornerOf(vertices[i]),
                        fields(vertices[i])));
            }
        }
        return corners;
    }

    private static Map<String, Float> fields(Vertex vertex) {
        Map<String, Float> fields = new LinkedHashMap<>();
        for (VertexField field : VertexField.values()) {
            if (field.get(vertex) != 0) {
                fields.put(field.name(), field.get(vertex));
            }
        }
        return fields;
    }
}
