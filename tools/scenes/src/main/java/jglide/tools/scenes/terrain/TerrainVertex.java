package jglide.tools.scenes.terrain;

import jglide.api.Vertex;
import jglide.tools.scenes.pipeline.Vec;
import org.jspecify.annotations.Nullable;

/**
 * One vertex of the map after each stage. All values have single precision.
 *
 * @param column its column in the map
 * @param row its row in the map
 * @param position in the world, after the waves
 * @param normal as lighting took it
 * @param light red, green and blue
 * @param camera in scaled camera coordinates
 * @param projected with the bias; null if the vertex is nearer than the near plane
 * @param inView whether it is within all six planes
 */
public record TerrainVertex(
        int column,
        int row,
        Vec position,
        Vec normal,
        Vec light,
        Vec camera,
        @Nullable Vertex projected,
        boolean inView) {}
