package jglide.traces.edit;

import jglide.api.Board;
import jglide.api.TexInfo;
import jglide.api.TextureLayout;
import jglide.api.constants.Aspect;
import jglide.api.constants.LevelMask;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import jglide.api.declaration.Kind;
import jglide.traces.Call;
import jglide.traces.Invocation;

/** A stretch of texture memory, which excludes its end. Each TMU's addresses lie far above those of the one before. */
record TextureRange(long start, long end) {
    /** Returns what a download fills, or what a call selects for drawing. */
    static TextureRange of(Invocation call, Board board) {
        long start = ((long) call.word("tmu") << Integer.SIZE) + (call.word("address") & (board.textureMB() << 20) - 1);
        LevelMask levels = new LevelMask(call.word("evenOdd"));
        int last = call.call().parameters().size() - 1;
        if (call.call().parameters().get(last).kind() == Kind.TEX_INFO) {
            TexInfo info = call.texInfo(last);
            return new TextureRange(
                    start,
                    start
                            + TextureLayout.memoryBytes(
                                    levels, info.smallLod(), info.largeLod(), info.aspect(), info.format()));
        }
        Lod lod = new Lod(call.word("lod"));
        Aspect aspect = new Aspect(call.word("aspect"));
        TextureFormat format = new TextureFormat(call.word("format"));
        if (!TextureLayout.holds(levels, lod)) {
            return new TextureRange(start, start);
        }
        start += TextureLayout.levelOffset(levels, lod, aspect, format)
                - TextureLayout.levelOffset(levels, new Lod(call.word("largeLod")), aspect, format);
        long rowBytes = TextureLayout.rowBytes(lod, aspect, format);
        return call.call() == Call.grTexDownloadMipMapLevelPartial
                ? new TextureRange(
                        start + rowBytes * call.word("firstRow"), start + rowBytes * (call.word("lastRow") + 1))
                : new TextureRange(start, start + rowBytes * TextureLayout.height(lod, aspect));
    }
}
