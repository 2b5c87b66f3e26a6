package jglide.tools.debugger;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import jglide.traces.Call;
import jglide.traces.Invocation;
import jglide.voodoo.inspect.CardState.Setting;
import jglide.voodoo.inspect.Inspector;
import jglide.voodoo.inspect.MipMap;
import jglide.voodoo.inspect.Work;

/**
 * A frame's calls, folded into batches.
 *
 * @param batches the batches, which hold every call in order
 * @param repeats by index in the frame, the calls that only set what was set already
 * @param previews by id, a small copy of each texture that the batches read
 */
public record FrameOutline(List<DrawBatch> batches, BitSet repeats, Map<Long, TexturePreview> previews) {
    /**
     * A run of calls of one kind that draw with one state, and the calls before them that set it.
     *
     * @param first the number of its first call
     * @param kind the kind of its draws; {@code STATE} for calls that no draw follows
     * @param draws how many draws it has
     * @param changes the settings that differ from those of the batch before
     * @param textureBytes the bytes that it downloads
     * @param textures the ids of the textures that it reads
     */
    public record DrawBatch(
            long first, CallKind kind, int draws, List<Setting> changes, long textureBytes, List<Long> textures) {}

    /** Plays a whole frame from its start. */
    static FrameOutline take(FramePlayer player, Frame frame) {
        return new Folder(player, frame).fold();
    }

    private static final class Folder {
        /** Later batches get no changes and no textures, so that a frame of any size opens soon. */
        private static final int MAX_DESCRIBED = 20_000;

        private record Mode(Call call, int tmu) {}

        private final FramePlayer player;
        private final Inspector card;
        private final Frame frame;
        private final FrameOutline outline = new FrameOutline(new ArrayList<>(), new BitSet(), new HashMap<>());
        private final Map<Mode, Invocation> lastCalls = new HashMap<>();

        /** The state of the last batch, and its hash. */
        private List<Setting> settings;

        private long batchHash;

        /** The first call since the last draw, and what has been downloaded from there on. */
        private long nextFirst, nextTextureBytes;

        Folder(FramePlayer player, Frame frame) {
            this.player = player;
            this.frame = frame;
            card = player.inspector;
            settings = card.glideState();
            nextFirst = frame.firstCall;
        }

        FrameOutline fold() {
            card.takeWork();
            long hash = card.stateHash();
            for (long call = frame.firstCall; call < frame.endCall(); call++) {
                int index = frame.indexOf(call);
                player.play(frame, call + 1);
                CallKind kind = frame.kind(index);
                long earlier = hash;
                hash = kind == CallKind.STATE || frame.mayHaveNewState(index) ? card.stateHash() : hash;
                Work work = card.takeWork();
                nextTextureBytes += work.textureBytes();
                if (kind == CallKind.STATE && isAsLastTime(call) && hash == earlier && work.textureBytes() == 0) {
                    outline.repeats.set(index, frame.notes(index).isEmpty() && player.complaints.isEmpty());
                }
                if (kind != CallKind.STATE || call == frame.endCall() - 1) {
                    addToBatch(kind, hash, work.sampled());
                    nextFirst = call + 1;
                }
            }
            return outline;
        }

        /** The hash leaves out some state, such as gamma, so a repeat must also equal the last such call. */
        private boolean isAsLastTime(long number) {
            Invocation made = player.invocation(frame, number);
            if (made == null || made.call().result() != null || player.isEdited(number)) {
                return false;
            }
            int tmu = made.call().indexOf("tmu");
            return made.equals(lastCalls.put(new Mode(made.call(), tmu < 0 ? 0 : made.word(tmu)), made));
        }

        private void addToBatch(CallKind kind, long hash, List<MipMap> sampled) {
            List<DrawBatch> batches = outline.batches;
            boolean describes = batches.size() < MAX_DESCRIBED;
            if (batches.isEmpty() || batches.getLast().kind != kind || hash != batchHash || nextTextureBytes > 0) {
                List<Setting> changes = describes ? takeChanges() : List.of();
                batches.add(new DrawBatch(nextFirst, kind, 0, changes, nextTextureBytes, List.of()));
                batchHash = hash;
                nextTextureBytes = 0;
            }
            DrawBatch batch = batches.removeLast();
            batches.add(new DrawBatch(
                    batch.first,
                    kind,
                    batch.draws + (kind == CallKind.STATE ? 0 : 1),
                    batch.changes,
                    batch.textureBytes,
                    describes && batch.textures.isEmpty() ? preview(sampled) : batch.textures));
        }

        private List<Setting> takeChanges() {
            List<Setting> earlier = settings;
            settings = card.glideState();
            return settings.stream()
                    .filter(setting -> !earlier.contains(setting))
                    .toList();
        }

        /** Returns the textures' ids. */
        private List<Long> preview(List<MipMap> textures) {
            for (MipMap texture : textures) {
                outline.previews.computeIfAbsent(texture.id(), _ -> TexturePreview.of(card, texture));
            }
            return textures.stream().map(MipMap::id).toList();
        }
    }
}
