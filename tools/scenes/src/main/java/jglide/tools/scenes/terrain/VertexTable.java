package jglide.tools.scenes.terrain;

import java.io.IOException;
import java.util.List;
import jglide.api.Vertex;
import jglide.tools.scenes.pipeline.GeometryPipeline;
import jglide.tools.scenes.pipeline.Vec;

/** Writes vertices as CSV. Each number reads back as the very float that was stored. */
public final class VertexTable {
    private static final String HEADER = "frame,column,row,x,y,z,normal_x,normal_y,normal_z,red,green,blue,"
            + "camera_x,camera_y,camera_z,in_view,screen_x,screen_y,oow,"
            + "export_x,export_y,export_z,export_normal_x,export_normal_y,export_normal_z\n";

    private final Appendable out;
    private final StringBuilder lines = new StringBuilder();

    /** Writes the header. */
    public VertexTable(Appendable out) throws IOException {
        this.out = out.append(HEADER);
    }

    /** Writes a line for each vertex of a frame. */
    public void write(int frame, List<TerrainVertex> vertices) throws IOException {
        lines.setLength(0);
        for (TerrainVertex vertex : vertices) {
            lines.append(frame).append(',').append(vertex.column()).append(',').append(vertex.row());
            append(vertex.position(), vertex.normal(), vertex.light(), vertex.camera());
            lines.append(vertex.inView() ? ",1," : ",0,");
            Vertex screen = vertex.projected();
            if (screen == null) {
                lines.append(",,");
            } else {
                // As doubles, so that sixteenths of a pixel are written in full.
                lines.append((double) screen.x - GeometryPipeline.BIAS).append(',');
                lines.append((double) screen.y - GeometryPipeline.BIAS)
                        .append(',')
                        .append(screen.oow);
            }
            append(Export.position(vertex.position()), Export.direction(vertex.normal()));
            lines.append('\n');
        }
        out.append(lines);
    }

    private void append(Vec... vectors) {
        for (Vec vector : vectors) {
            // Adding zero turns -0 into 0.
            lines.append(',').append((float) vector.x() + 0f);
            lines.append(',').append((float) vector.y() + 0f);
            lines.append(',').append((float) vector.z() + 0f);
        }
    }
}
