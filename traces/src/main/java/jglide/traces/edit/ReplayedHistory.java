package jglide.traces.edit;

import jglide.api.Board;
import jglide.api.Glide;
import jglide.traces.Invocation;
import jglide.traces.Player;
import jglide.traces.TraceCursor;
import jglide.traces.expect.Measure;
import org.jspecify.annotations.Nullable;

/** The history of a trace that is being played. */
final class ReplayedHistory extends History {
    private final Player player;
    private boolean dropped;

    ReplayedHistory(Glide glide, Player player, Board board) {
        super(glide, board);
        this.player = player;
        glide.grErrorSetCallback((_, fatal) -> dropped |= fatal);
    }

    /** Makes the call at a cursor, and returns it unless the backend dropped it. */
    @Nullable
    Invocation play(TraceCursor cursor) {
        dropped = false;
        cursor.execute(player);
        if (dropped) {
            return null;
        }
        Invocation invocation = cursor.invocation();
        if (invocation.call().draws()) {
            drew(invocation, countsNewTriangle());
        } else {
            follow(invocation, player.observe(Measure.RESULT));
        }
        return invocation;
    }
}
