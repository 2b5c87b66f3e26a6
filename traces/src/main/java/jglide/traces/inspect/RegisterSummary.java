package jglide.traces.inspect;

import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.Map;
import jglide.api.Profile;
import jglide.api.register.Address;
import jglide.traces.RegisterReader;
import jglide.traces.card.CardAccess;
import jglide.traces.card.CardWrites;

/**
 * What a register trace holds, counted without drawing it.
 *
 * @param frames its swaps
 * @param writes all its accesses to the card
 * @param triangles its writes to the two triangle commands
 * @param lfbBytes what it writes to the linear frame buffer
 * @param textureBytes what it writes to texture memory
 * @param expectations how many expectations apply under each profile
 */
public record RegisterSummary(
        long frames, long writes, long triangles, long lfbBytes, long textureBytes, Map<Profile, Long> expectations) {
    /** Reads a trace to its end. */
    public static RegisterSummary of(RegisterReader reader) throws IOException {
        long frames = 0, total = 0, triangles = 0, lfbBytes = 0, textureBytes = 0;
        Map<Profile, Long> expectations = new EnumMap<>(Profile.class);
        for (CardWrites writes = new CardWrites(); reader.read(writes); writes.clear()) {
            frames += writes.endsFrame() ? 1 : 0;
            total += writes.size();
            for (int number = 0; number < writes.size(); number++) {
                if (writes.access(number) instanceof CardAccess.Write write) {
                    int bytes = Integer.bitCount(write.mask()) / Byte.SIZE;
                    if (write.address() >= Address.TEXTURE) {
                        textureBytes += bytes;
                    } else if (write.address() >= Address.LFB) {
                        lfbBytes += bytes;
                    } else if (write.drawsTriangle()) {
                        triangles++;
                    }
                }
            }
            writes.remarks().forEach(remark -> Census.count(remark.expectation(), expectations));
        }
        return new RegisterSummary(
                frames, total, triangles, lfbBytes, textureBytes, Collections.unmodifiableMap(expectations));
    }
}
