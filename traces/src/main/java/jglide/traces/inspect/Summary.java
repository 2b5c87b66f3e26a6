package jglide.traces.inspect;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import jglide.api.Board;
import jglide.api.Profile;
import jglide.api.constants.Resolution;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.call.CallParameter;

/**
 * What a trace holds, counted without drawing it.
 *
 * @param board the board that it was made on
 * @param resolutions the video modes that it asks for
 * @param frames its swaps
 * @param calls how often each call is made
 * @param expectations how many expectations apply under each profile
 * @param triangles the triangles submitted, those of polygons included
 * @param textures what it downloads
 * @param states the different sets of modes that it draws with; colours, numbers and textures are no modes
 */
public record Summary(
        Board board,
        List<Resolution> resolutions,
        long frames,
        Map<Call, Long> calls,
        Map<Profile, Long> expectations,
        long triangles,
        Textures textures,
        int states) {
    /** The count at which different textures and states are no longer told apart. */
    public static final int MOST_DISTINCT = 100_000;

    /**
     * The downloads of textures and of their levels.
     *
     * @param downloads their number
     * @param distinct how many have different data
     * @param bytes all their data
     */
    public record Textures(long downloads, int distinct, long bytes) {}

    /** Reads a trace to its end. */
    public static Summary of(CallReader reader) throws IOException {
        return new Census().take(reader);
    }

    /** Returns how many triangles a call that draws submits, given the word of its first parameter. */
    public static long triangles(Call draw, int firstWord) {
        List<CallParameter> parameters = draw.parameters();
        if (parameters.getFirst().kind() != Kind.VERTEX) {
            // A polygon starts with the count of its vertices.
            return Math.max(0, firstWord - 2L);
        }
        return parameters.size() < 3 ? 0 : 1;
    }

    /** Returns the number of all calls. */
    public long callCount() {
        return calls.values().stream().mapToLong(Long::longValue).sum();
    }
}
