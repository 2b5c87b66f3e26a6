package jglide.voodoo.chip;

import java.util.Arrays;
import jglide.api.Profile;
import jglide.api.register.ClipRange;
import jglide.api.register.FbzColorPath;
import jglide.api.register.FbzMode;
import jglide.api.register.FogModeBits;
import jglide.api.register.Init;
import jglide.api.register.LfbMode;
import jglide.api.register.Parameter;
import jglide.api.register.Register;
import jglide.api.register.ZaColor;
import jglide.voodoo.raster.Renderer;
import jglide.voodoo.raster.data.Primitive;
import jglide.voodoo.raster.data.TextureInput;
import jglide.voodoo.raster.plan.DrawState;
import jglide.voodoo.raster.plan.TextureKey;
import org.jspecify.annotations.Nullable;

/** Carries out the drawing commands, by copying from the registers what the renderer needs. */
final class Drawing {
    /** What TMU 0 reports: revision 1, and for a second TMU its presence and its revision. */
    private static final int ONE_TMU_CONFIGURATION = 0x11, TWO_TMU_CONFIGURATION = 0xD1;

    private static final int ROW_PERIOD = 1024;

    private final int[] registers;
    private final TriangleRegisters triangle;
    private final FrameBuffer frameBuffer;
    private final Tmu[] tmus;
    private final Renderer renderer;
    private final TextureCache textures;
    private final boolean dosboxFaults;

    /** The kind of primitive that the renderer's current state is for; null when the registers have changed since. */
    private Primitive.@Nullable Kind stateKind;

    private DrawState currentState = new DrawState();
    private int activeTmus, sampledTmus;
    private final int[] textureKeys = new int[2];
    private boolean tmuChanged;

    /** The columns and rows that may be drawn: the clip rectangle, within the buffer. */
    private int left, right, startRow, endRow;

    Drawing(
            int[] registers,
            TriangleRegisters triangle,
            FrameBuffer frameBuffer,
            Tmu[] tmus,
            Renderer renderer,
            Profile profile) {
        this.registers = registers;
        this.triangle = triangle;
        this.frameBuffer = frameBuffer;
        this.tmus = tmus;
        this.renderer = renderer;
        this.textures = new TextureCache(renderer, tmus, profile);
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
        if (activeTmus != 0) {
            bindTextures();
        }
        int y = submit(nextTriangle(FbzColorPath.SUBPIXEL_ADJUST.isSet(registers[Register.FBZ_COLOR_PATH])));
        while (y != Integer.MAX_VALUE) {
            Primitive rest = nextTriangle(false);
            rest.startY = y;
            y = submit(rest);
        }
    }

    private void renewState() {
        tmuChanged = false;
        if (stateKind != Primitive.Kind.TRIANGLE
                || textureKey(0) != textureKeys[0]
                || textureKey(1) != textureKeys[1]) {
            beginState(Primitive.Kind.TRIANGLE, FbzMode.DRAW_BUFFER.get(registers[Register.FBZ_MODE]));
        }
    }

    private void bindTextures() {
        for (int tmu = 0; tmu < activeTmus; tmu++) {
            tmus[tmu].latchNcc();
        }
        textures.bind(sampledTmus);
    }

    private Primitive nextTriangle(boolean corrects) {
        Primitive p = renderer.nextPrimitive();
        if (p.kind != Primitive.Kind.TRIANGLE) {
            p.kind = Primitive.Kind.TRIANGLE;
        }
        triangle.copy(p, activeTmus, corrects);
        if (sampledTmus != 0) {
            copyTextures(p);
        }
        return p;
    }

    private void copyTextures(Primitive p) {
        for (int index = 0; index < tmus.length; index++) {
            if ((sampledTmus >> index & 1) != 0) {
                TextureInput input = p.tmu(index);

                input.mode = tmus[index].mode();
                input.lod = tmus[index].lod();
                input.detail = tmus[index].register(Register.TEXTURE_DETAIL);
                input.base = textures.use(index);
            }
        }
    }

    /** Sends a run of written pixels, all at one depth, through the pipeline. */
    void pixels(int x, int y, int[] colors, int offset, int length, int depth) {
        if (stateKind != Primitive.Kind.PIXELS) {
            beginState(Primitive.Kind.PIXELS, LfbMode.WRITE_BUFFER.get(registers[Register.LFB_MODE]));
        }
        Primitive p = renderer.nextPixels(x, y, colors, offset, length);
        Arrays.fill(p.planes, 0);
        p.planes[3 * Parameter.Z] = depth << 12;
        p.w.set(depth << 14, 0, 0);
        submit(p);
    }

    /** Fills the clip rectangle, whose rows are here flipped by the origin like a triangle's. */
    void fill() {
        int mode = registers[Register.FBZ_MODE],
                zaColor = registers[Register.ZA_COLOR],
                rows = registers[Register.CLIP_LOW_Y_HIGH_Y];
        beginState(Primitive.Kind.FILL, FbzMode.DRAW_BUFFER.get(mode));
        for (int y = ClipRange.START.get(rows); y != Integer.MAX_VALUE; ) {
            Primitive p = renderer.nextPrimitive();
            p.kind = Primitive.Kind.FILL;
            p.startY = y;
            p.endY = ClipRange.END.get(rows);
            p.auxValue =
                    (FbzMode.ALPHA_PLANES.isSet(mode) && !dosboxFaults ? ZaColor.ALPHA : ZaColor.DEPTH).get(zaColor);
            y = submit(p);
        }
    }

    /** Queues a primitive as far as its flipped rows do not wrap, and returns the y to go on from, or the largest int. */
    private int submit(Primitive p) {
        int mode = registers[Register.FBZ_MODE], rest = Integer.MAX_VALUE;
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
        renderer.submit(p);
        if (FbzMode.STIPPLE_ENABLE.isSet(mode)
                && !FbzMode.STIPPLE_PATTERN.isSet(mode)
                && p.kind != Primitive.Kind.FILL) {
            registers[Register.STIPPLE] = Integer.rotateLeft(p.stipple, renderer.stippleRotation(p));
        }
        if (frameBuffer.watcher != null) {
            frameBuffer.watcher.submitted(p, currentState);
        }
        return rest;
    }

    private void beginState(Primitive.Kind kind, int buffer) {
        stateKind = kind;
        DrawState state = renderer.nextState();
        currentState = state;
        state.fbzMode = registers[Register.FBZ_MODE];
        state.rowPixels = frameBuffer.rowPixels;
        state.colorBuffer = buffer <= FrameBuffer.BACK ? frameBuffer.start(buffer) : DrawState.NO_BUFFER;
        clip(kind, frameBuffer.rows(state.colorBuffer));
        int aux = frameBuffer.start(FrameBuffer.AUX),
                rowsUsed = Math.min(endRow, ClipRange.END.get(registers[Register.CLIP_LOW_Y_HIGH_Y]));
        if (frameBuffer.rows(aux) < endRow && frameBuffer.rows(aux) >= rowsUsed && rowsUsed > 0) {
            endRow = frameBuffer.rows(aux);
        }
        state.auxBuffer = frameBuffer.rows(aux) >= endRow ? aux : DrawState.NO_BUFFER;
        if (kind != Primitive.Kind.FILL) {
            planPipeline(state, kind == Primitive.Kind.PIXELS);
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

    private void planPipeline(DrawState state, boolean written) {
        state.written = written;
        state.colorPath = registers[Register.FBZ_COLOR_PATH];
        state.alphaMode = registers[Register.ALPHA_MODE];
        state.fogMode = registers[Register.FOG_MODE];
        state.fogColor = registers[Register.FOG_COLOR];
        state.zaColor = registers[Register.ZA_COLOR];
        state.chromaKey = registers[Register.CHROMA_KEY];
        for (int i = 0; i < DrawState.FOG_ENTRIES && FogModeBits.ENABLE.isSet(state.fogMode); i++) {
            state.fogTable[i] = (char) (registers[Register.FOG_TABLE + i / 2] >> 16 * (i % 2));
        }
        boolean textured = !written
                && FbzColorPath.TEXTURE_ENABLE.isSet(state.colorPath)
                && !Init.FBI_INIT3_DISABLE_TMUS.isSet(registers[Register.FBI_INIT3]);
        activeTmus = textured ? tmus.length : 0;
        for (int tmu = 0; tmu < textureKeys.length; tmu++) {
            textureKeys[tmu] = textureKey(tmu);
            state.textures[tmu] = textureKeys[tmu];
        }
        boolean reports = Init.TREX_INIT1_SEND_CONFIG.isSet(registers[Register.TREX_INIT1]);
        state.configuration = !reports ? 0 : tmus.length == 1 ? ONE_TMU_CONFIGURATION : TWO_TMU_CONFIGURATION;
        renderer.plan(state);
        sampledTmus = state.sampledTmus;
    }

    private int textureKey(int tmu) {
        if (tmu >= activeTmus || (dosboxFaults && TextureInput.lodMin(tmus[tmu].lod()) >= 8 << 8)) {
            return TextureKey.IDLE;
        }
        return TextureKey.of(tmus[tmu].mode(), tmus[tmu].lod());
    }
}
