package jglide.tools.debugger;

import java.util.HashSet;
import java.util.Set;
import jglide.voodoo.inspect.Inspector;
import jglide.voodoo.inspect.Work;

/**
 * What playing a frame shows of it, at little cost.
 *
 * @param figures its figures
 * @param textures the ids of the textures that it draws with
 */
record FrameCensus(FrameFigures figures, Set<Long> textures) {
    /** Plays a whole frame from its start. */
    static FrameCensus take(FramePlayer player, Frame frame) {
        Inspector card = player.inspector;
        Set<Long> textures = new HashSet<>();
        long triangles = 0, textureBytes = 0, state = card.stateHash();
        int pixelsBefore = card.pixelsWritten(), stateChanges = 0;
        card.takeWork();
        for (int index = 0; index < frame.size(); index++) {
            player.play(frame, frame.firstCall + index + 1);
            CallKind kind = frame.kind(index);
            if (kind == CallKind.DRAW) {
                triangles += frame.triangles(index);
                long earlier = state;
                state = frame.mayHaveNewState(index) ? card.stateHash() : state;
                stateChanges += state == earlier ? 0 : 1;
            }
            if (kind != CallKind.STATE || index == frame.size() - 1) {
                Work work = card.takeWork();
                textureBytes += work.textureBytes();
                work.sampled().forEach(texture -> textures.add(texture.id()));
            }
        }
        long pixels = Integer.toUnsignedLong(card.pixelsWritten() - pixelsBefore);
        return new FrameCensus(
                new FrameFigures(frame.number, frame.size(), triangles, stateChanges, textureBytes, pixels), textures);
    }
}
