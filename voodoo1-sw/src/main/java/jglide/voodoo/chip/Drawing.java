package jglide.voodoo.chip;

import jglide.api.Display;
import jglide.api.Profile;
import jglide.api.register.AlphaMode;
import jglide.api.register.ClipRange;
import jglide.api.register.FbzColorPath;
import jglide.api.register.FbzMode;
import jglide.api.register.Field;
import jglide.api.register.Init;
import jglide.api.register.LfbMode;
import jglide.api.register.Parameter;
import jglide.api.register.Register;
import jglide.api.register.ZaColor;
import jglide.voodoo.raster.Renderer;
import jglide.voodoo.raster.fog.FogDensity;
import jglide.voodoo.raster.plan.Pipelines;
import jglide.voodoo.raster.primitive.DrawState;
import jglide.voodoo.raster.primitive.MipChain;
import jglide.voodoo.raster.primitive.Mode;
import jglide.voodoo.raster.primitive.Primitive;
import jglide.voodoo.raster.primitive.Shortcut;
import jglide.voodoo.raster.scan.Edges;
import org.jspecify.annotations.Nullable;

/** Carries out the drawing commands, by copying from the registers what the renderer needs. */
final class Drawing {
    /** What TMU 0 reports: revision 1, and for a second TMU its presence and its revision. */
    private static final int ONE_TMU_CONFIGURATION = 0x11, TWO_TMU_CONFIGURATION = 0xD1;

    /** Flipped rows wrap after this many. */
    private static final int ROW_PERIOD = 1024;

    private static final int DONE = Integer.MAX_VALUE;

    private final int[] registers;
    private final TriangleRegisters triangle;
    private final FrameBuffer frameBuffer;
    private final TmuChip[] tmus;
    private final Renderer renderer;
    private final TextureCache textures;
    private final @Nullable ScaledDrawing scaled;
    private final boolean dosboxFaults;

    /** The kind of primitive that the renderer's current state is for; null when the registers have changed since. */
    private Primitive.@Nullable Kind stateKind;

    private DrawState state = new DrawState();
    private int activeTmus, sampledTmus, usefulShortcuts;
    private boolean tmuChanged;

    /** The columns and rows that may be drawn: the clip rectangle, within the buffer. */
    private int left, right, startRow, endRow;

    Drawing(
            int[] registers,
            TriangleRegisters triangle,
            FrameBuffer frameBuffer,
            TmuChip[] tmus,
            Renderer renderer,
            Display screen,
            Profile profile) {
        this.registers = registers;
        this.triangle = triangle;
        this.frameBuffer = frameBuffer;
        this.tmus = tmus;
        this.renderer = renderer;
        this.textures = new TextureCache(renderer, tmus, profile);
        this.scaled =
                frameBuffer.scaled == null ? null : new ScaledDrawing(renderer, textures, frameBuffer.scaled, screen);
        this.dosboxFaults = profile == Profile.DOSBOX_X;
    }

    void stateChanged() {
        stateKind = null;
    }

    void tmuChanged() {
        tmuChanged = true;
    }

    void forgetTextures() {
        textures.clear();
    }

    void triangle() {
        if (tmuChanged || stateKind != Primitive.Kind.TRIANGLE) {
            renewState();
        }
        int y = submit(nextTriangle(FbzColorPath.SUBPIXEL_ADJUST.isSet(registers[Register.FBZ_COLOR_PATH])));
        while (y != DONE) {
            Primitive rest = nextTriangle(false);
            rest.startY = y;
            y = submit(rest);
        }
    }

    private void renewState() {
        tmuChanged = false;
        if (stateKind != Primitive.Kind.TRIANGLE
                || textureMode(0) != state.mode.textureMode0
                || textureMode(1) != state.mode.textureMode1
                || reportsConfiguration() != state.mode.reportsConfiguration) {
            beginState(Primitive.Kind.TRIANGLE, FbzMode.DRAW_BUFFER.get(registers[Register.FBZ_MODE]));
        }
        for (int tmu = 0; tmu < activeTmus; tmu++) {
            tmus[tmu].latchNcc();
        }
    }

    private Primitive nextTriangle(boolean corrects) {
        textures.makeRoom();
        Primitive p = renderer.nextPrimitive();
        if (p.kind != Primitive.Kind.TRIANGLE) {
            p.kind = Primitive.Kind.TRIANGLE;
        }
        triangle.copy(p, activeTmus, corrects);
        int shortcuts =
                p.isFull(Parameter.RED) && p.isFull(Parameter.GREEN) && p.isFull(Parameter.BLUE) ? Shortcut.WHITE : 0;
        shortcuts |= p.isFull(Parameter.ALPHA) ? Shortcut.OPAQUE_VERTICES : 0;
        for (int tmu = 0, rest = sampledTmus; rest != 0; tmu++, rest >>= 1) {
            if ((rest & 1) != 0) {
                shortcuts |= textures.bind(tmu, p);
            }
        }
        p.shortcuts = shortcuts & usefulShortcuts;
        return p;
    }

    /** Sends a run of written pixels, all at one depth, through the pipeline. */
    void pixels(int x, int y, int[] colors, int offset, int length, int depth) {
        if (stateKind != Primitive.Kind.PIXELS) {
            beginState(Primitive.Kind.PIXELS, LfbMode.WRITE_BUFFER.get(registers[Register.LFB_MODE]));
        }
        Primitive p = renderer.nextPixels(x, y, colors, offset, length);
        p.setPlane(Parameter.Z, depth << 12, 0, 0);
        p.w.set(depth << 14, 0, 0);
        submit(p);
    }

    /** Fills the clip rectangle, whose rows are here flipped by the origin like a triangle's. */
    void fill() {
        int mode = registers[Register.FBZ_MODE], rows = registers[Register.CLIP_LOW_Y_HIGH_Y];
        Field aux = FbzMode.ALPHA_PLANES.isSet(mode) && !dosboxFaults ? ZaColor.ALPHA : ZaColor.DEPTH;
        beginState(Primitive.Kind.FILL, FbzMode.DRAW_BUFFER.get(mode));
        for (int y = ClipRange.START.get(rows); y != DONE; ) {
            Primitive p = renderer.nextPrimitive();
            p.kind = Primitive.Kind.FILL;
            p.startY = y;
            p.endY = ClipRange.END.get(rows);
            p.auxValue = aux.get(registers[Register.ZA_COLOR]);
            y = submit(p);
        }
    }

    /** Queues a primitive as far as its flipped rows do not wrap, and returns the y to go on from, or {@link #DONE}. */
    private int submit(Primitive p) {
        int mode = registers[Register.FBZ_MODE], rest = DONE;
        p.rowBase = 0;
        p.rowStep = 1;
        if (FbzMode.Y_ORIGIN_BOTTOM.isSet(mode)) {
            p.rowBase = p.startY + ((frameBuffer.yOrigin - p.startY) & (ROW_PERIOD - 1));
            p.rowStep = -1;
            if (p.endY > p.rowBase + 1) {
                p.endY = p.rowBase + 1;
                rest = p.endY;
            }
        }
        p.left = left;
        p.right = right;
        p.startRow = startRow;
        p.endRow = endRow;
        p.color0 = registers[Register.COLOR0];
        p.color1 = registers[Register.COLOR1];
        p.stipple = registers[Register.STIPPLE];
        if (scaled != null) {
            scaled.scalePrimitive(p, sampledTmus, usefulShortcuts);
        }
        renderer.submit(p);
        if (FbzMode.STIPPLE_ENABLE.isSet(mode)
                && !FbzMode.STIPPLE_PATTERN.isSet(mode)
                && p.kind != Primitive.Kind.FILL) {
            registers[Register.STIPPLE] = Integer.rotateLeft(p.stipple, Edges.countUnclipped(p, p.endY));
        }
        if (frameBuffer.watcher != null) {
            frameBuffer.watcher.submitted(p, state);
        }
        return rest;
    }

    private void beginState(Primitive.Kind kind, int buffer) {
        stateKind = kind;
        state = renderer.nextState();
        state.memory = frameBuffer.memory;
        state.rowPixels = frameBuffer.rowPixels;
        state.colorBuffer = buffer <= FrameBuffer.BACK ? frameBuffer.start(buffer) : DrawState.NO_BUFFER;
        state.auxBuffer = frameBuffer.start(FrameBuffer.AUX);
        clip(kind, frameBuffer.rows(state.colorBuffer));
        // An auxiliary buffer that memory cuts short still serves if it has all the rows of the clip rectangle.
        int auxRows = frameBuffer.rows(state.auxBuffer),
                rowsUsed = Math.min(endRow, ClipRange.END.get(registers[Register.CLIP_LOW_Y_HIGH_Y]));
        if (auxRows < endRow && auxRows >= rowsUsed && rowsUsed > 0) {
            endRow = auxRows;
        }
        state.endRow = endRow;
        state.mode.hasAuxBuffer = auxRows >= endRow && state.auxBuffer != DrawState.NO_BUFFER;
        state.mode.setRegisters(
                registers[Register.FBZ_COLOR_PATH],
                registers[Register.FBZ_MODE],
                registers[Register.ALPHA_MODE],
                registers[Register.FOG_MODE],
                registers[Register.ZA_COLOR]);
        if (kind != Primitive.Kind.FILL) {
            planPipeline(state.mode, kind == Primitive.Kind.PIXELS);
        }
        if (scaled != null) {
            scaled.scaleState(state);
        }
    }

    private void clip(Primitive.Kind kind, int bufferRows) {
        int columns = registers[Register.CLIP_LEFT_RIGHT], rows = registers[Register.CLIP_LOW_Y_HIGH_Y];
        boolean fill = kind == Primitive.Kind.FILL, clips = FbzMode.CLIP_ENABLE.isSet(registers[Register.FBZ_MODE]);
        int shortfall = dosboxFaults && kind == Primitive.Kind.TRIANGLE ? 1 : 0;
        left = clips || fill ? ClipRange.START.get(columns) : 0;
        right = Math.min(
                frameBuffer.rowPixels, clips || fill ? ClipRange.END.get(columns) - shortfall : Integer.MAX_VALUE);
        startRow = clips && !fill ? ClipRange.START.get(rows) : 0;
        endRow = Math.min(bufferRows, clips && !fill ? ClipRange.END.get(rows) : Integer.MAX_VALUE);
    }

    private void planPipeline(Mode mode, boolean fromLfb) {
        state.fogColor = registers[Register.FOG_COLOR];
        state.zaColor = registers[Register.ZA_COLOR];
        state.chromaKey = registers[Register.CHROMA_KEY];
        state.alphaReference = AlphaMode.REFERENCE.get(registers[Register.ALPHA_MODE]);
        state.configuration = tmus.length == 1 ? ONE_TMU_CONFIGURATION : TWO_TMU_CONFIGURATION;
        for (int i = 0; i < DrawState.FOG_ENTRIES && mode.fogMode != 0; i++) {
            state.fogTable[i] = (char) (registers[Register.FOG_TABLE + i / 2] >> 16 * (i % 2));
        }
        mode.hasNineBitFog = mode.fogMode != 0 && FogDensity.needsNineBits(state.fogTable);
        mode.fromLfb = fromLfb;
        boolean textured = !fromLfb
                && FbzColorPath.TEXTURE_ENABLE.isSet(mode.fbzColorPath)
                && !Init.FBI_INIT3_DISABLE_TMUS.isSet(registers[Register.FBI_INIT3]);
        activeTmus = textured ? tmus.length : 0;
        mode.textureMode0 = textureMode(0);
        mode.textureMode1 = textureMode(1);
        mode.reportsConfiguration = reportsConfiguration();
        Pipelines pipelines = renderer.plan();
        sampledTmus = pipelines.sampledTmus;
        usefulShortcuts = pipelines.usefulShortcuts;
    }

    /** DOSBox-X skips a TMU whose largest level is 1 x 1. */
    private boolean isIdle(int tmu) {
        return tmu >= activeTmus || (dosboxFaults && MipChain.lodMin(tmus[tmu].lod()) >= 8 << 8);
    }

    private int textureMode(int tmu) {
        return isIdle(tmu) ? 0 : tmus[tmu].mode() & Mode.TEXTURE_BITS;
    }

    private boolean reportsConfiguration() {
        return Init.TREX_INIT1_SEND_CONFIG.isSet(registers[Register.TREX_INIT1]) && !isIdle(0);
    }
}
