package jglide.voodoo.raster.plan;

import jglide.api.Profile;
import jglide.api.register.Parameter;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.iterate.Iterate;
import jglide.voodoo.raster.iterate.IterateColor;
import jglide.voodoo.raster.primitive.Mode;
import jglide.voodoo.raster.primitive.Shortcut;
import jglide.voodoo.raster.texture.ChooseLevel;
import jglide.voodoo.raster.texture.Sample;
import org.jspecify.annotations.Nullable;

/** The pipelines of one mode: a general one, and one for each set of {@link Shortcut}s that its primitives have had. */
public final class Pipelines {
    /** A bit for each TMU whose registers and texture the stages read. */
    public final int sampledTmus;

    /** The shortcuts that would save a stage. */
    public final int usefulShortcuts;

    private final Mode mode;
    private final Profile profile;

    /** Threads may race to fill an element, and any of their pipelines will do. */
    private final @Nullable Pipeline[] byShortcuts = new Pipeline[Shortcut.SETS];

    /** Takes a mode that no longer changes. */
    public Pipelines(Mode mode, Profile profile) {
        this.mode = mode;
        this.profile = profile;
        int tmus = 0, useful = Shortcut.NONE;
        for (Stage stage : get(Shortcut.NONE).stages) {
            if (stage instanceof ChooseLevel level) {
                tmus |= 1 << level.tmu;
            } else if (stage instanceof Sample sample) {
                useful |= sample.color.alpha().isUsed() ? Shortcut.opaqueTexture(sample.tmu) : 0;
            } else if (stage instanceof Iterate iterate && iterate.parameter == Parameter.ALPHA) {
                useful |= Shortcut.OPAQUE_VERTICES;
            } else if (stage instanceof IterateColor) {
                useful |= Shortcut.WHITE;
            }
        }
        sampledTmus = tmus;
        usefulShortcuts = useful;
    }

    public Pipeline get(int shortcuts) {
        Pipeline pipeline = byShortcuts[shortcuts];
        if (pipeline == null) {
            pipeline = new Planner(mode, shortcuts, profile).plan();
            byShortcuts[shortcuts] = pipeline;
        }
        return pipeline;
    }
}
