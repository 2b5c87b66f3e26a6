package jglide.traces.validate;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.WeakHashMap;
import jglide.api.Board;
import jglide.api.GlideState;
import jglide.api.constants.Lod;
import jglide.api.constants.Tmu;
import jglide.traces.validate.TextureMemory.Levels;
import org.jspecify.annotations.Nullable;

/** Follows what is downloaded, what is selected, and whether drawing reads it. */
final class TextureUse {
    /** A texture of the {@code guTex} manager. */
    private static final class Managed {
        final Tmu tmu;
        boolean downloaded;

        Managed(Tmu tmu) {
            this.tmu = tmu;
        }
    }

    /** The part that {@code grGlideGetState} saves. */
    private static final class State {
        /** For each TMU, its {@link Levels} or {@link Managed} texture. */
        @Nullable
        Object[] sources = new Object[2];

        boolean[] multibase = new boolean[2];
        boolean inColor, inAlpha;

        State copy() {
            State copy = new State();
            copy.sources = sources.clone();
            copy.multibase = multibase.clone();
            copy.inColor = inColor;
            copy.inAlpha = inAlpha;
            return copy;
        }
    }

    private final Map<GlideState, State> saved = new WeakHashMap<>();
    private final Map<Integer, Managed> managed = new HashMap<>();
    private final TextureMemory[] memories;
    private final Findings findings;
    private State state = new State();

    /** Whether the selected textures have been looked at since they were selected. */
    private boolean checked;

    TextureUse(Board board, Findings findings) {
        this.findings = findings;
        memories = new TextureMemory[board.tmus()];
        Arrays.setAll(memories, _ -> new TextureMemory(board.textureMB(), findings));
    }

    void reset() {
        Arrays.stream(memories).forEach(TextureMemory::clear);
        managed.clear();
        state = new State();
        checked = false;
    }

    void save(GlideState slot) {
        saved.put(slot, state.copy());
    }

    void restore(GlideState slot) {
        state = saved.getOrDefault(slot, state).copy();
        checked = false;
    }

    void useInColor(boolean used) {
        state.inColor = used;
    }

    void useInAlpha(boolean used) {
        state.inAlpha = used;
    }

    boolean isUsed() {
        return state.inColor || state.inAlpha;
    }

    void download(Tmu tmu, Levels levels, Lod first) {
        if (exists(tmu)) {
            memories[tmu.value()].download(levels, first);
        }
    }

    void select(Tmu tmu, Levels levels) {
        if (exists(tmu)) {
            memories[tmu.value()].requireRoom(levels);
            selectSource(tmu, levels);
        }
    }

    void multibase(Tmu tmu, boolean enabled) {
        if (exists(tmu)) {
            state.multibase[tmu.value()] = enabled;
            checked = false;
        }
    }

    void allocateManaged(int id, Tmu tmu) {
        if (id != -1 && exists(tmu)) {
            managed.put(id, new Managed(tmu));
        }
    }

    void downloadManaged(int id) {
        Managed texture = managed.get(id);
        if (texture != null) {
            texture.downloaded = true;
        }
    }

    void selectManaged(int id) {
        Managed texture = managed.get(id);
        if (texture != null) {
            selectSource(texture.tmu, texture);
        }
    }

    /** Checks at a draw, not at the selection: a program may select a texture first and download it then. */
    void draw() {
        if (checked || !isUsed() || !findings.wants(Misuse.TEXTURE_NOT_DOWNLOADED)) {
            return;
        }
        checked = true;
        boolean any = false;
        for (int tmu = 0; tmu < memories.length; tmu++) {
            Object source = state.sources[tmu];
            any |= source != null || state.multibase[tmu];
            if (source instanceof Levels levels && !state.multibase[tmu]) {
                memories[tmu].requireDownloaded(levels);
            } else if (source instanceof Managed texture && !texture.downloaded) {
                findings.report(Misuse.TEXTURE_NOT_DOWNLOADED, "the managed texture was never downloaded");
            }
        }
        if (!any) {
            findings.report(Misuse.TEXTURE_NOT_DOWNLOADED, "it reads a texture, but none was downloaded and selected");
        }
    }

    private void selectSource(Tmu tmu, Object source) {
        state.sources[tmu.value()] = source;
        checked = false;
    }

    /** The backend itself reports a TMU that the board lacks. */
    private boolean exists(Tmu tmu) {
        return tmu.value() >= 0 && tmu.value() < memories.length;
    }
}
