package jglide.voodoo.raster.plan;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import jglide.api.Profile;
import jglide.api.register.AlphaMode;
import jglide.api.register.FbzMode;
import jglide.api.register.Field;
import jglide.api.register.FogModeBits;
import jglide.api.register.ZaColor;
import jglide.voodoo.raster.batch.PixelCounters;
import jglide.voodoo.raster.batch.Rgba;
import jglide.voodoo.raster.batch.Signal;
import jglide.voodoo.raster.batch.Stage;
import jglide.voodoo.raster.combine.Shift;
import jglide.voodoo.raster.depth.AlphaTest;
import jglide.voodoo.raster.depth.ChromaKey;
import jglide.voodoo.raster.depth.DepthTest;
import jglide.voodoo.raster.depth.Discard;
import jglide.voodoo.raster.depth.TestFunction;
import jglide.voodoo.raster.iterate.Constant;
import jglide.voodoo.raster.output.Dither;
import jglide.voodoo.raster.output.DitherMatrix;
import jglide.voodoo.raster.output.DrawBuffer;
import jglide.voodoo.raster.output.Truncate;
import jglide.voodoo.raster.output.WriteBuffer;
import jglide.voodoo.raster.primitive.Mode;
import jglide.voodoo.raster.primitive.Shortcut;
import jglide.voodoo.raster.scan.CutSpans;
import jglide.voodoo.raster.scan.DropHidden;
import jglide.voodoo.raster.scan.PackLanes;
import jglide.voodoo.raster.scan.Stipple;
import jglide.voodoo.raster.scan.WalkEdges;

/** Wires up the pixel pipeline for one mode. {@link #plan} is the chip's block diagram. */
final class Planner {
    private final Mode mode;
    private final int shortcuts;
    private final boolean dosboxFaults;
    private final Schedule schedule = new Schedule();
    private final Map<Pipeline.Unit, Rgba> results = new EnumMap<>(Pipeline.Unit.class);

    Planner(Mode mode, int shortcuts, Profile profile) {
        this.mode = mode;
        this.shortcuts = shortcuts;
        dosboxFaults = profile == Profile.DOSBOX_X;
    }

    Pipeline plan() {
        Iterators iterators = new Iterators(mode, shortcuts, dosboxFaults);
        Signal dither = is(FbzMode.DITHER_ENABLE) ? new DitherMatrix(is(FbzMode.DITHER_2X2)).entry : Signal.ZERO;
        Rgba texture = texture(0, texture(1, Rgba.ZERO));
        ColorUnit combined = new ColorUnit(mode, iterators, texture, dosboxFaults);
        Rgba fogged = FogUnit.fog(mode, combined.output, iterators);
        BlendUnit blended = new BlendUnit(mode, fogged, combined.output, dither, dosboxFaults);
        results.put(Pipeline.Unit.COMBINE, combined.output);
        if (FogModeBits.ENABLE.isSet(mode.fogMode)) {
            results.put(Pipeline.Unit.FOG, fogged);
        }
        if (AlphaMode.BLEND_ENABLE.isSet(mode.alphaMode)) {
            results.put(Pipeline.Unit.BLEND, blended.output);
        }

        // The depth test comes first, so that hidden pixels are not shaded. It stores only if no later test can fail.
        List<Stage> afterDepth = colorTests(combined);
        boolean writesAux = is(FbzMode.AUX_WRITE) && mode.hasAuxBuffer, holdsAlpha = is(FbzMode.ALPHA_PLANES);
        boolean writesEarly = writesAux && !holdsAlpha && afterDepth.isEmpty(), writesLate = writesAux && !writesEarly;
        if (is(FbzMode.RGB_WRITE)) {
            Signal pixel =
                    dither.isZero() ? new Truncate(blended.output).pixel : new Dither(blended.output, dither).pixel;
            afterDepth.add(new WriteBuffer(DrawBuffer.COLOR, pixel));
        }
        if (writesLate) {
            afterDepth.add(new WriteBuffer(
                    DrawBuffer.AUX, holdsAlpha ? Shift.toNumber(blended.output.alpha()) : iterators.depth));
        }

        schedule.add(new PackLanes());
        if (is(FbzMode.STIPPLE_ENABLE)) {
            schedule.add(new Stipple(is(FbzMode.STIPPLE_PATTERN)));
        }
        boolean rejects = testDepth(iterators.depth, writesEarly);
        if (rejects && !afterDepth.isEmpty()) {
            schedule.add(new DropHidden());
            schedule.forgetSignals();
            schedule.add(new PackLanes());
        }
        afterDepth.forEach(schedule::add);

        boolean readsOwnWrites =
                schedule.has(blended.readColor) || (writesLate && (rejects || schedule.has(blended.readAux)));
        List<Stage> stages = new ArrayList<>(List.of(new WalkEdges(!mode.fromLfb), new CutSpans(readsOwnWrites)));
        stages.addAll(schedule.finish());
        return new Pipeline(stages, results);
    }

    private boolean is(Field flag) {
        return flag.isSet(mode.fbzMode);
    }

    private Rgba texture(int tmu, Rgba upstream) {
        if (tmu == 0 && mode.reportsConfiguration) {
            return Constant.color(Constant.Source.CONFIGURATION);
        }
        if (mode.textureMode(tmu) == 0) {
            return upstream;
        }
        TextureUnit unit = new TextureUnit(mode, tmu, upstream, (shortcuts & Shortcut.opaqueTexture(tmu)) != 0);
        results.put(tmu == 0 ? Pipeline.Unit.TMU0 : Pipeline.Unit.TMU1, unit.output);
        return unit.output;
    }

    /** Schedules the depth test, and returns whether it can fail. Without a buffer only "never" does. */
    private boolean testDepth(Signal depth, boolean stores) {
        int function = is(FbzMode.DEPTH_ENABLE) ? FbzMode.DEPTH_FUNCTION.get(mode.fbzMode) : TestFunction.ALWAYS;
        boolean rejects = function == TestFunction.NEVER || (function != TestFunction.ALWAYS && mode.hasAuxBuffer);
        if (rejects || stores) {
            Signal tested =
                    is(FbzMode.COMPARE_TO_BIAS) ? new Constant(Constant.Source.ZA_COLOR, ZaColor.DEPTH).value : depth;
            schedule.add(new DepthTest(tested, function, stores ? depth : Signal.ZERO, stores));
        }
        return rejects;
    }

    private List<Stage> colorTests(ColorUnit combined) {
        List<Stage> tests = new ArrayList<>();
        if (is(FbzMode.CHROMA_KEY_ENABLE)) {
            tests.add(new Discard(new ChromaKey(combined.other).failed, PixelCounters.CHROMA_FAIL));
        }
        if (is(FbzMode.ALPHA_MASK_ENABLE)) {
            tests.add(new Discard(AlphaTest.mask(combined.other.alpha()).failed, PixelCounters.ALPHA_FAIL));
        }
        int function = AlphaMode.TEST_FUNCTION.get(mode.alphaMode);
        if (AlphaMode.TEST_ENABLE.isSet(mode.alphaMode) && function != TestFunction.ALWAYS) {
            Signal alpha = (dosboxFaults || mode.fromLfb ? combined.other : combined.output).alpha();
            tests.add(new Discard(AlphaTest.against(alpha, function).failed, PixelCounters.ALPHA_FAIL));
        }
        return tests;
    }
}
