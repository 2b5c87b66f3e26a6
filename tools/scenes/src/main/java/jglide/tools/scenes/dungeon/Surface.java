package jglide.tools.scenes.dungeon;

import java.util.ArrayList;
import java.util.List;
import jglide.tools.scenes.crypt.Face;
import org.jspecify.annotations.Nullable;

/** A face, and the fixed lights of its mesh. Those are culled once, when the face is first seen. */
final class Surface {
    private final Face face;
    private final List<Light> meshLights;
    private @Nullable PolygonLight fixed;

    Surface(Face face, List<Light> meshLights) {
        this.face = face;
        this.meshLights = meshLights;
    }

    Face face() {
        return face;
    }

    /** Returns its light from the strongest of the fixed lights and one that moves. */
    PolygonLight lightWith(Light moving) {
        if (fixed == null) {
            fixed = new PolygonLight(face, Light.strongestOn(face, meshLights));
        }
        if (moving.strengthOn(face) == 0) {
            return fixed;
        }
        List<Light> lights = new ArrayList<>(fixed.lights());
        lights.add(moving);
        return new PolygonLight(face, lights.size() > Light.PER_POLYGON ? Light.strongestOn(face, lights) : lights);
    }
}
