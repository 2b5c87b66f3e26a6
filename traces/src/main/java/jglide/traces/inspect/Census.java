package jglide.traces.inspect;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.zip.CRC32;
import jglide.api.Profile;
import jglide.api.constants.Resolution;
import jglide.api.declaration.Effect;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.TraceBuffer;
import jglide.traces.call.CallParameter;
import jglide.traces.call.ConstantGroups;
import jglide.traces.expect.Expectation;
import org.jspecify.annotations.Nullable;

/** Counts for a {@link Summary}. */
final class Census {
    private static final int MOST_RESOLUTIONS = 64, TMUS = 2;

    /** The calls that set a mode: those that set state from constants and booleans alone. */
    private static final List<Call> MODES = modes();

    /** The place of each call among {@link #MODES}, or -1. */
    private static final int[] MODE_OF = new int[Call.values().length];

    static {
        for (Call call : Call.values()) {
            MODE_OF[call.ordinal()] = MODES.indexOf(call);
        }
    }

    private final long[] calls = new long[Call.values().length];
    private final Map<Profile, Long> expectations = new EnumMap<>(Profile.class);
    private final Set<Resolution> resolutions = new LinkedHashSet<>();
    private final Set<Long> textures = new HashSet<>(), states = new HashSet<>();
    private final Map<Integer, long[]> slots = new HashMap<>();
    private final TraceBuffer entries = new TraceBuffer();

    /** A hash of the last call of each mode, for each TMU. Their sum identifies a state. */
    private long[] modes = new long[TMUS * MODES.size()];

    private long state, countedState = -1, triangles, downloads, textureBytes;

    Summary take(CallReader reader) throws IOException {
        for (; reader.read(entries); entries.clear()) {
            countEntries();
        }
        Map<Call, Long> counts = new EnumMap<>(Call.class);
        for (Call call : Call.values()) {
            if (calls[call.ordinal()] > 0) {
                counts.put(call, calls[call.ordinal()]);
            }
        }
        return new Summary(
                reader.board(),
                List.copyOf(resolutions),
                calls[Call.grBufferSwap.ordinal()],
                Collections.unmodifiableMap(counts),
                Collections.unmodifiableMap(expectations),
                triangles,
                new Summary.Textures(downloads, textures.size(), textureBytes),
                states.size());
    }

    private static List<Call> modes() {
        List<Call> modes = new ArrayList<>();
        for (Call call : Call.values()) {
            boolean isMode = call.does(Effect.SET_STATE) && !call.parameters().isEmpty();
            for (CallParameter parameter : call.parameters()) {
                isMode &= parameter.kind() == Kind.CONSTANT || parameter.kind() == Kind.BOOL;
            }
            if (isMode) {
                modes.add(call);
            }
        }
        return modes;
    }

    private void countEntries() {
        for (int entry = 0; entry < entries.size(); entry++) {
            Call call = entries.call(entry);
            if (call == null) {
                count(entries.expectation(entry), expectations);
                continue;
            }
            calls[call.ordinal()]++;
            if (call.draws()) {
                draw(call, entry);
            } else if (MODE_OF[call.ordinal()] >= 0) {
                setMode(call, entry);
            } else if (call.does(Effect.LOAD_TEXTURE)) {
                download(call, entry);
            } else if (call.does(Effect.SAVE_OR_RESTORE) || call == Call.grSstWinOpen) {
                replaceOrSaveModes(call, entry);
            }
        }
    }

    static void count(@Nullable Expectation expectation, Map<Profile, Long> expectations) {
        if (expectation != null) {
            for (Profile profile : Profile.values()) {
                expectations.put(
                        profile, expectations.getOrDefault(profile, 0L) + (expectation.appliesTo(profile) ? 1 : 0));
            }
        }
    }

    private void draw(Call call, int entry) {
        triangles += Summary.triangles(call, entries.word(entry, 0));
        if (state != countedState) {
            addDistinct(states, state);
            countedState = state;
        }
    }

    private void setMode(Call call, int entry) {
        List<CallParameter> parameters = call.parameters();
        long hash = (long) call.ordinal() << Integer.SIZE;
        for (int index = 0; index < parameters.size(); index++) {
            hash = new SplittableRandom(31 * hash + entries.word(entry, index)).nextLong();
        }
        int tmu = parameters.getFirst().group() == ConstantGroups.Tmu ? entries.word(entry, 0) & 1 : 0;
        int place = TMUS * MODE_OF[call.ordinal()] + tmu;
        state += hash - modes[place];
        modes[place] = hash;
    }

    private void replaceOrSaveModes(Call call, int entry) {
        if (call == Call.grGlideGetState) {
            slots.put(entries.word(entry, 0), modes.clone());
            return;
        }
        if (call == Call.grGlideSetState) {
            modes = slots.getOrDefault(entries.word(entry, 0), modes).clone();
        } else {
            Arrays.fill(modes, 0);
            if (resolutions.size() < MOST_RESOLUTIONS) {
                resolutions.add(new Resolution(entries.word(entry, call.indexOf("resolution"))));
            }
        }
        state = 0;
        for (long hash : modes) {
            state += hash;
        }
    }

    private void download(Call call, int entry) {
        int info = call.indexOf("info");
        byte[] data = info >= 0
                ? entries.texInfo(entries.word(entry, info)).data()
                : entries.bytes(entries.word(entry, call.indexOf("data")));
        if (data != null) {
            CRC32 crc = new CRC32();
            crc.update(data);
            addDistinct(textures, (long) data.length << Integer.SIZE | crc.getValue());
            downloads++;
            textureBytes += data.length;
        }
    }

    private static void addDistinct(Set<Long> set, long value) {
        if (set.size() < Summary.MOST_DISTINCT) {
            set.add(value);
        }
    }
}
