package jglide.voodoo.driver;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import jglide.api.Board;
import jglide.api.GlideState;
import jglide.api.constants.Aspect;
import jglide.api.constants.CullMode;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.Tmu;
import jglide.api.spi.VertexReader;
import jglide.api.spi.WindowEdge;
import jglide.voodoo.chip.Chip;

/** Glide 2.46 for one chip. It has a part for each group of calls, to which the generated {@link CallRouter} sends them. */
public final class Driver extends CallRouter implements VertexReader {
    private final DrawingState state;
    private final BoardDriver boardCalls;
    private final StateDriver stateCalls;
    private final TextureDriver textureCalls;
    private final LfbDriver lfbCalls;
    private final DrawDriver drawCalls;

    /** Drives a chip, which nothing else may write to. This does not touch the chip yet. */
    public Driver(Chip chip, Board board) {
        super(board);
        state = new DrawingState(chip, board.tmus());
        stateCalls = new StateDriver(chip, state, check);
        textureCalls = new TextureDriver(chip, state, check, managed);
        lfbCalls = new LfbDriver(chip, state, check);
        drawCalls = new DrawDriver(chip, state, check);
        boardCalls = new BoardDriver(this, board, chip, state, check);
    }

    @Override
    public int fieldsRead(boolean antialiased) {
        return Attribute.vertexFields(state.attributes | (antialiased ? Attribute.ALPHA : 0));
    }

    @Override
    BoardDriver boardCalls() {
        return boardCalls;
    }

    @Override
    StateDriver stateCalls() {
        return stateCalls;
    }

    @Override
    TextureDriver textureCalls() {
        return textureCalls;
    }

    @Override
    LfbDriver lfbCalls() {
        return lfbCalls;
    }

    @Override
    DrawDriver drawCalls() {
        return drawCalls;
    }

    @Override
    protected int clipLimit(WindowEdge edge) {
        return stateCalls.clipLimit(edge);
    }

    @Override
    protected void useFlatColor(boolean flat) {
        stateCalls.useFlatColor(flat);
    }

    @Override
    protected void loadRows(
            Tmu tmu,
            int address,
            Lod lod,
            Lod largeLod,
            Aspect aspect,
            TextureFormat format,
            LevelMask evenOdd,
            byte[] data,
            int offset,
            int firstRow,
            int lastRow) {
        textureCalls.loadRows(tmu, address, lod, largeLod, aspect, format, evenOdd, data, offset, firstRow, lastRow);
    }

    @Override
    public void guTexMemReset() {
        super.guTexMemReset();
        textureCalls.deselectManagedTextures();
    }

    public boolean hasWindow() {
        return check.isWindowOpen();
    }

    /** Returns the mode of {@code grCullMode}, which no register holds. */
    public CullMode cullMode() {
        return new CullMode(state.cullMode);
    }

    /** Returns the flags of {@code GR_HINT_STWHINT}, which no register holds. */
    public int vertexHints() {
        return state.vertexHints;
    }

    /** Returns whether a TMU's last mipmap mode was other than {@code GR_MIPMAP_DISABLE}. */
    public boolean isMipmapped(int tmu) {
        return state.tmus[tmu].mipmapped;
    }

    /** Stops the library for good, so that no later call draws on a chip that has been closed. */
    public void retire() {
        boardCalls.retire();
    }

    /** Writes all that the driver remembers, but for its error callback. */
    public void save(DataOutput out) throws IOException {
        GlideState slot = new GlideState();
        state.saveTo(slot);
        out.write(slot.bytes());
        boardCalls.save(out);
        lfbCalls.save(out);
        managed.save(out);
        textureCalls.save(out);
    }

    /**
     * Reads what {@link #save} wrote, without touching the chip. It returns false for a state that no driver can have
     * written, and this driver is then of no further use.
     */
    public boolean restore(DataInput in) throws IOException {
        GlideState slot = new GlideState();
        in.readFully(slot.bytes());
        boolean possible = state.loadFrom(slot);
        boardCalls.restore(in);
        possible &= lfbCalls.restore(in);
        possible &= managed.restore(in);
        textureCalls.restore(in);
        return possible;
    }
}
