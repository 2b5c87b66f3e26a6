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
import jglide.voodoo.inspect.ChipTriangle;
import jglide.voodoo.inspect.ColorBuffer;
import jglide.voodoo.inspect.Work;

/**
 * A call and the card after it.
 *
 * @param listed the call
 * @param writes the last writes of a register trace's step
 * @param complaints why Glide refused it, if it did
 * @param state the card's state
 * @param earlier the state after the frame's last draw before it, or at the frame's start
 * @param vertices the call's vertices
 * @param triangles what reached the chip; the first {@value Replay#WITH_PLANES} have their planes
 * @param work the textures that it loaded and read, and the area that it painted
 * @param buffer the buffer that it drew to, or else the one that was last drawn to
 */
public record CallDetails(
        ListedCall listed,
        String writes,
        List<String> complaints,
        CardState state,
        CardState earlier,
        List<Corner> vertices,
        List<ChipTriangle> triangles,
        Work work,
        ColorBuffer buffer) {
    /**
     * A vertex as Glide got it.
     *
     * @param name the parameter that held it
     * @param sorted the corner that it became in the first triangle: "A", "B", "C", or else empty
     * @param fields its fields that are not zero
     */
    public record Corner(String name, String sorted, Map<String, Float> fields) {}

    static List<Corner> corners(Invocation call, List<ChipTriangle> triangles) {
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
