package jglide.api.spi;

import java.util.List;
import java.util.stream.IntStream;
import jglide.api.TexInfo;
import jglide.api.TextureLayout;
import jglide.api.constants.Aspect;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.constants.Tmu;
import org.jspecify.annotations.Nullable;

/** Checks each kind of texture download, and turns it into {@link AbstractGlide#loadRows}. */
final class TextureLoader {
    private static final List<Lod> LEVELS =
            IntStream.rangeClosed(0, Lod.GR_LOD_1.value()).mapToObj(Lod::new).toList();
    private static final int LAST_ADDRESSABLE_ROW = 255;

    private final AbstractGlide backend;
    private final Checks check;

    TextureLoader(AbstractGlide backend, Checks check) {
        this.backend = backend;
        this.check = check;
    }

    /** Loads all chosen levels of a texture whose shape has been checked, and returns whether the data held them. */
    boolean loadLevels(String call, Tmu tmu, int address, LevelMask evenOdd, TexInfo shape, byte @Nullable [] data) {
        if (!check.holds(call, "data", data, TextureLayout.dataBytes(shape)) || data == null) {
            return false;
        }
        Lod largeLod = shape.largeLod();
        Aspect aspect = shape.aspect();
        int offset = 0;
        for (int level = largeLod.value(); level <= shape.smallLod().value(); level++) {
            Lod lod = LEVELS.get(level);
            if (TextureLayout.holds(evenOdd, lod)) {
                int lastRow = TextureLayout.height(lod, aspect) - 1;
                backend.loadRows(
                        tmu, address, lod, largeLod, aspect, shape.format(), evenOdd, data, offset, 0, lastRow);
            }
            offset += TextureLayout.levelBytes(lod, aspect, shape.format());
        }
        return true;
    }

    /** Loads the level that the shape gives as its smallest. */
    void loadLevel(String call, Tmu tmu, int address, LevelMask evenOdd, TexInfo shape, byte[] data) {
        if (check.legal(call, shape.smallLod(), shape.aspect())) {
            int lastRow = TextureLayout.height(shape.smallLod(), shape.aspect()) - 1;
            loadRows(call, tmu, address, evenOdd, shape, data, 0, lastRow);
        }
    }

    /** Loads rows of the level that the shape gives as its smallest. */
    void loadRows(
            String call, Tmu tmu, int address, LevelMask evenOdd, TexInfo shape, byte[] data, int first, int last) {
        Lod lod = shape.smallLod();
        Aspect aspect = shape.aspect();
        if (check.openTmu(call, tmu)
                && check.shape(call, shape)
                && check.legal(call, evenOdd)
                && check.range(call, "rows", first, last, LAST_ADDRESSABLE_ROW)
                && check.holds(
                        call, "data", data, (last - first + 1L) * TextureLayout.rowBytes(lod, aspect, shape.format()))
                && TextureLayout.holds(evenOdd, lod)) {
            if (last >= TextureLayout.height(lod, aspect)) {
                check.warn(call, "row " + last + " is beyond the level, and overwrites what follows it");
            }
            backend.loadRows(
                    tmu, address, lod, shape.largeLod(), aspect, shape.format(), evenOdd, data, 0, first, last);
        }
    }
}
