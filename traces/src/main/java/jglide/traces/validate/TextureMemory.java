package jglide.traces.validate;

import java.util.BitSet;
import jglide.api.TexInfo;
import jglide.api.TextureLayout;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;

/** Knows which bytes of one TMU's memory have been downloaded. */
final class TextureMemory {
    private static final int SMALLEST = 8;

    /** Some levels of a texture, stored largest first from an address. */
    record Levels(int address, LevelMask mask, TexInfo shape) {
        /** Returns where a level starts; for any past the smallest, where the texture ends. */
        long start(int lod) {
            long start = Integer.toUnsignedLong(address);
            if (lod > shape.smallLod().value()) {
                return start
                        + TextureLayout.memoryBytes(
                                mask, shape.smallLod(), shape.largeLod(), shape.aspect(), shape.format());
            }
            return start + Math.max(0, offset(new Lod(lod)) - offset(shape.largeLod()));
        }

        private int offset(Lod lod) {
            return TextureLayout.levelOffset(mask, lod, shape.aspect(), shape.format());
        }
    }

    private final BitSet downloaded = new BitSet();
    private final Findings findings;
    private final int size;

    TextureMemory(int megabytes, Findings findings) {
        this.size = megabytes << 20;
        this.findings = findings;
    }

    void clear() {
        downloaded.clear();
    }

    /** Notes a download of the levels from this one to the smallest. Some rows count as their whole level. */
    void download(Levels levels, Lod first) {
        requireRoom(levels);
        long start = levels.start(Math.clamp(first.value(), 0, SMALLEST));
        downloaded.set(within(start), within(levels.start(SMALLEST + 1)));
    }

    void requireRoom(Levels levels) {
        long end = levels.start(SMALLEST + 1);
        if (end > size) {
            findings.report(
                    Misuse.TEXTURE_PAST_MEMORY,
                    "the texture at address " + levels.start(0) + " ends at " + end + ", past the end of memory at "
                            + size);
        }
    }

    void requireDownloaded(Levels levels) {
        for (int lod = 0; lod <= SMALLEST; lod++) {
            long start = levels.start(lod);
            if (start < levels.start(lod + 1) && start < size && !downloaded.get((int) start)) {
                findings.report(
                        Misuse.TEXTURE_NOT_DOWNLOADED,
                        "level " + new Lod(lod) + " of the texture at address " + levels.start(0)
                                + " was never downloaded");
            }
        }
    }

    private int within(long address) {
        return (int) Math.min(address, size);
    }
}
