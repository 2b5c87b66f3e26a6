package jglide.traces.edit;

import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Set;
import java.util.TreeMap;
import jglide.api.Board;
import jglide.api.constants.TextureTable;
import jglide.api.declaration.Effect;
import jglide.traces.Call;
import jglide.traces.Invocation;
import org.jspecify.annotations.Nullable;

/** The calls whose data is still on the board or in the texture manager: textures, tables and allocations. */
final class Loads {
    private static final int KEEP = -1;

    /** A call, and when it was made. */
    private record Load(long time, Invocation invocation) {}

    /** What is left of a download, from the address under which it is filed. */
    private record Piece(long end, Load load) {}

    /** A later call with the same key undoes an earlier one. */
    private record Key(Call call, int subject, int part) {}

    private final NavigableMap<Long, Piece> memory = new TreeMap<>();
    private final Map<Key, Load> tables = new HashMap<>(), managed = new HashMap<>();
    private final Board board;
    private long time;

    Loads(Board board) {
        this.board = board;
    }

    /** Returns what outlives a window: the palettes. */
    Loads reopened() {
        Loads kept = new Loads(board);
        kept.time = time;
        tables.forEach((key, load) -> {
            if (key.call.indexOf("type") >= 0
                    && load.invocation.word("type") == TextureTable.GR_TEXTABLE_PALETTE.value()) {
                kept.tables.put(key, load);
            }
        });
        return kept;
    }

    Loads copy() {
        Loads copy = new Loads(board);
        copy.memory.putAll(memory);
        copy.tables.putAll(tables);
        copy.managed.putAll(managed);
        return copy;
    }

    /** Takes note of a call that gave this result, and returns whether it is one of those that load something. */
    boolean add(Invocation invocation, int result) {
        Load load = new Load(time++, invocation);
        Call call = invocation.call();
        switch (call) {
            case grTexDownloadMipMap, grTexDownloadMipMapLevel, grTexDownloadMipMapLevelPartial ->
                fill(TextureRange.of(invocation, board), load);
            case grFogTable, grGammaCorrectionValue -> tables.put(new Key(call, 0, 0), load);
            case grTexDownloadTable -> {
                tables.keySet()
                        .removeIf(
                                key -> key.call == Call.grTexDownloadTablePartial && key.subject == table(invocation));
                tables.put(new Key(call, table(invocation), 0), load);
            }
            case grTexDownloadTablePartial ->
                tables.put(
                        new Key(
                                call,
                                table(invocation),
                                invocation.word("first") << Byte.SIZE | invocation.word("last")),
                        load);
            case guTexAllocateMemory -> managed.put(new Key(call, result, 0), load);
            case guTexChangeAttributes ->
                managed.put(new Key(call, invocation.word("id"), keptAttributes(invocation)), load);
            case guTexDownloadMipMap -> managed.put(new Key(call, invocation.word("id"), 0), load);
            case guTexDownloadMipMapLevel ->
                managed.put(new Key(call, invocation.word("id"), invocation.word("lod")), load);
            case guTexMemReset -> managed.clear();
            default -> {
                return false;
            }
        }
        return true;
    }

    /** Returns the TMU of a managed texture. */
    int tmuOf(int id) {
        Load allocation = managed.get(new Key(Call.guTexAllocateMemory, id, 0));
        return allocation == null ? 0 : allocation.invocation.word("tmu");
    }

    /** Returns the calls in their order: with the textures that some calls select, or with all if those are null. */
    List<Invocation> calls(@Nullable Collection<Invocation> selections) {
        NavigableMap<Long, Load> loads = new TreeMap<>();
        Set<Integer> ids = new HashSet<>();
        List<Piece> pieces = new ArrayList<>(selections == null ? memory.values() : List.of());
        for (Invocation selection : selections == null ? List.<Invocation>of() : selections) {
            if (selection.call() == Call.guTexSource) {
                ids.add(selection.word("id"));
            } else {
                TextureRange extent = TextureRange.of(selection, board);
                cutAt(extent.start());
                pieces.addAll(memory.subMap(extent.start(), extent.end()).values());
            }
        }
        pieces.forEach(piece -> loads.put(piece.load.time, piece.load));
        tables.values().forEach(load -> loads.put(load.time, load));
        managed.forEach((key, load) -> {
            if (!key.call.does(Effect.LOAD_TEXTURE) || selections == null || ids.contains(key.subject)) {
                loads.put(load.time, load);
            }
        });
        return loads.values().stream().map(Load::invocation).toList();
    }

    private void fill(TextureRange extent, Load load) {
        if (extent.start() < extent.end()) {
            cutAt(extent.start());
            cutAt(extent.end());
            memory.subMap(extent.start(), extent.end()).clear();
            memory.put(extent.start(), new Piece(extent.end(), load));
        }
    }

    /** Splits the piece that spans an address, if there is one. */
    private void cutAt(long address) {
        Map.Entry<Long, Piece> before = memory.lowerEntry(address);
        if (before != null && before.getValue().end > address) {
            memory.put(address, before.getValue());
            memory.put(before.getKey(), new Piece(address, before.getValue().load));
        }
    }

    private static int table(Invocation download) {
        return 2 * download.word("type") + download.word("tmu");
    }

    private static int keptAttributes(Invocation change) {
        int kept = 0;
        for (int index = 0; index < change.call().parameters().size(); index++) {
            kept |= change.word(index) == KEEP ? 1 << index : 0;
        }
        return kept;
    }
}
