package jglide.traces.inspect;

import java.io.IOException;
import java.util.Collections;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import jglide.api.Profile;
import jglide.api.constants.Resolution;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.CallReader;
import jglide.traces.Invocation;
import jglide.traces.TraceCursor;
import jglide.traces.expect.Expectation;
import org.jspecify.annotations.Nullable;

/** Counts for a {@link Summary}. */
final class Census {
    /** The calls that set a mode: they take only constants and booleans, and give nothing. */
    private static final Set<Call> MODES = Stream.of(Call.values())
            .filter(call -> call.result() == null && !call.parameters().isEmpty())
            .filter(call -> call.parameters().stream()
                    .allMatch(parameter -> parameter.kind() == Kind.CONSTANT || parameter.kind() == Kind.BOOL))
            .collect(Collectors.toCollection(() -> EnumSet.noneOf(Call.class)));

    private static final int MOST_RESOLUTIONS = 64;

    private record Mode(Call call, int tmu) {}

    private final Map<Call, Long> calls = new EnumMap<>(Call.class);
    private final Map<Profile, Long> expectations = new EnumMap<>(Profile.class);
    private final Set<Resolution> resolutions = new LinkedHashSet<>();
    private final Set<Long> textures = new HashSet<>(), states = new HashSet<>();
    private final Map<Integer, Map<Mode, Invocation>> slots = new HashMap<>();
    private Map<Mode, Invocation> modes = new HashMap<>();
    private boolean modesChanged = true;
    private long triangles, downloads, textureBytes;

    Summary take(CallReader reader) throws IOException {
        TraceCursor cursor = new TraceCursor(reader);
        while (cursor.next()) {
            Call call = cursor.call();
            Expectation expectation = cursor.expectation();
            if (call != null) {
                calls.merge(call, 1L, Long::sum);
                count(call, cursor);
            } else if (expectation != null) {
                for (Profile profile : Profile.values()) {
                    expectations.merge(profile, expectation.appliesTo(profile) ? 1L : 0L, Long::sum);
                }
            }
        }
        return new Summary(
                reader.board(),
                List.copyOf(resolutions),
                cursor.frames(),
                Collections.unmodifiableMap(calls),
                Collections.unmodifiableMap(expectations),
                triangles,
                new Summary.Textures(downloads, textures.size(), textureBytes),
                states.size());
    }

    private void count(Call call, TraceCursor cursor) {
        switch (call) {
            case grDrawTriangle, grAADrawTriangle, guDrawTriangleWithClip, guAADrawTriangleWithClip -> draw(1);
            case grDrawPoint, grDrawLine, grAADrawPoint, grAADrawLine -> draw(0);
            case grTexDownloadMipMap -> download(cursor.invocation().texInfo(3).data());
            case grTexDownloadMipMapLevel, grTexDownloadMipMapLevelPartial ->
                download(cursor.invocation().bytes(7));
            case guTexDownloadMipMap -> download(cursor.invocation().bytes(1));
            case guTexDownloadMipMapLevel -> download(cursor.invocation().bytes(2));
            case grGlideGetState -> slots.put(cursor.invocation().word(0), Map.copyOf(modes));
            case grGlideSetState ->
                replaceModes(slots.getOrDefault(cursor.invocation().word(0), modes));
            case grSstWinOpen -> {
                if (resolutions.size() < MOST_RESOLUTIONS) {
                    resolutions.add(new Resolution(cursor.invocation().word("resolution")));
                }
                replaceModes(Map.of());
            }
            default -> {
                if (call.draws()) {
                    draw(Math.max(0, cursor.invocation().word("count") - 2L));
                } else if (MODES.contains(call)) {
                    Invocation mode = cursor.invocation();
                    int tmu = call.parameters().getFirst().name().equals("tmu") ? mode.word(0) & 1 : 0;
                    modesChanged |= !mode.equals(modes.put(new Mode(call, tmu), mode));
                }
            }
        }
    }

    private void replaceModes(Map<Mode, Invocation> next) {
        modes = new HashMap<>(next);
        modesChanged = true;
    }

    private void draw(long count) {
        triangles += count;
        if (modesChanged) {
            long state = 0;
            for (Invocation mode : modes.values()) {
                state += new SplittableRandom(mode.toString().hashCode()).nextLong();
            }
            addDistinct(states, state);
            modesChanged = false;
        }
    }

    private void download(byte @Nullable [] data) {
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
