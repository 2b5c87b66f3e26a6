package jglide.voodoo.inspect;

import java.util.List;
import jglide.api.Vertex;
import jglide.voodoo.chip.ChipView;

/**
 * A triangle as the chip has it.
 *
 * @param vertices x and y of A, B and C in 12.4; Glide sorts them by y
 * @param outline the same in pixels of the picture, whose top is 0 whatever the origin
 * @param buffer the colour buffer that it is for
 * @param planes the parameters that its state uses, if they were asked for
 */
public record ChipTriangle(int[] vertices, float[] outline, ColorBuffer buffer, List<Plane> planes) {
    /**
     * A parameter that is linear on the screen.
     *
     * @param name its name
     * @param integerBits its format's bits before the point
     * @param fractionBits and after it
     * @param start its value in the pixel of vertex A, after any sub-pixel correction
     * @param dx its step to the next column
     * @param dy its step to the next row
     */
    public record Plane(String name, int integerBits, int fractionBits, long start, long dx, long dy) {}

    /** Returns "A", "B" or "C" for a vertex that became that corner, else an empty string. */
    public String cornerOf(Vertex vertex) {
        for (int corner = 0; corner < 3; corner++) {
            if (vertices[2 * corner] == ChipView.snap(vertex.x)
                    && vertices[2 * corner + 1] == ChipView.snap(vertex.y)) {
                return "ABC".substring(corner, corner + 1);
            }
        }
        return "";
    }
}
