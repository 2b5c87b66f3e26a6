package jglide.tools.scenes.crypt;

import java.util.ArrayList;
import java.util.List;
import jglide.tools.scenes.pipeline.Vec;

/** Finds boxes along the axes, as their eight corners. They fit a room more closely than a sphere does. */
public final class BoundingBox {
    private BoundingBox() {}

    /** Returns the corners of the smallest box that holds some points. */
    public static List<Vec> around(List<Vec> points) {
        var x = points.stream().mapToDouble(Vec::x).summaryStatistics();
        var y = points.stream().mapToDouble(Vec::y).summaryStatistics();
        var z = points.stream().mapToDouble(Vec::z).summaryStatistics();
        List<Vec> corners = new ArrayList<>();
        for (int i = 0; i < 8; i++) {
            corners.add(new Vec(
                    (i & 1) == 0 ? x.getMin() : x.getMax(),
                    (i & 2) == 0 ? y.getMin() : y.getMax(),
                    (i & 4) == 0 ? z.getMin() : z.getMax()));
        }
        return corners;
    }
}
