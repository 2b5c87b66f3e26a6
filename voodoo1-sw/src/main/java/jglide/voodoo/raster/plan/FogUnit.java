package jglide.voodoo.raster.plan;

import jglide.api.register.FogModeBits;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.combine.Factor;
import jglide.voodoo.raster.fog.FogDensity;
import jglide.voodoo.raster.fog.FogEntry;
import jglide.voodoo.raster.iterate.Constant;
import jglide.voodoo.raster.primitive.Mode;

/** Wires up fog, which is the combine equation with the fog's colour as "other" and its density as the factor. */
final class FogUnit {
    private FogUnit() {}

    static Rgba fog(Mode mode, Rgba combined, Iterators iterators) {
        if (!FogModeBits.ENABLE.isSet(mode.fogMode)) {
            return combined;
        }
        Rgba fog = Constant.color(Constant.Source.FOG_COLOR);
        Rgba color = FogModeBits.MULTIPLY.isSet(mode.fogMode) ? Rgba.ZERO : combined;
        Rgba other = FogModeBits.ADD.isSet(mode.fogMode) ? Rgba.ZERO : fog;
        Factor density = density(mode, iterators);
        Rgba fogged = FogModeBits.CONSTANT.isSet(mode.fogMode)
                ? Rgba.of(channel -> Equations.blend(fog.get(channel), Factor.ONE, color.get(channel), Factor.ONE))
                : Rgba.of(channel ->
                        Equations.combine(other.get(channel), color.get(channel), density, color.get(channel), false));
        return fogged.withAlpha(combined.alpha());
    }

    private static Factor density(Mode mode, Iterators iterators) {
        boolean fromAlpha = FogModeBits.FROM_ALPHA.isSet(mode.fogMode);
        if (FogModeBits.FROM_Z.isSet(mode.fogMode)) {
            return Factor.of(fromAlpha ? iterators.integerW : iterators.z);
        }
        if (fromAlpha) {
            return Factor.of((mode.fromLfb ? Constant.color(Constant.Source.ZA_COLOR) : iterators.color).alpha());
        }
        FogDensity table = new FogDensity(new FogEntry(iterators.floatW).entry, iterators.floatW, mode.hasNineBitFog);
        return new Factor(table.density, table.shift, false);
    }
}
