package jglide.traces.codec;

import java.util.Objects;
import java.util.function.IntUnaryOperator;
import java.util.function.ToIntFunction;
import jglide.api.TextureLayout;
import jglide.api.constants.Aspect;
import jglide.api.constants.Lod;
import jglide.api.constants.TextureFormat;
import jglide.api.constants.TextureTable;
import jglide.api.declaration.Size;
import jglide.traces.Call;
import jglide.traces.call.CallParameter;

/** Applies the {@link Size} rules that the arguments of a call decide alone. */
public final class DataSize {
    private static final int FOG_TABLE_BYTES = 64;

    private DataSize() {}

    /** Returns how many bytes a parameter points at, given the word of each parameter by its index. */
    public static long of(Call call, CallParameter parameter, IntUnaryOperator words) {
        Size.Rule rule = Objects.requireNonNull(parameter.size());
        ToIntFunction<String> argument = name -> words.applyAsInt(call.indexOf(name));
        return switch (rule) {
            case FOG_TABLE -> FOG_TABLE_BYTES;
            case NCC_TABLE -> TextureLayout.NCC_TABLE_BYTES;
            case TABLE -> TextureLayout.tableBytes(new TextureTable(argument.applyAsInt("type")));
            case LEVEL -> rows(argument, Integer.MAX_VALUE);
            case ROWS -> rows(argument, argument.applyAsInt("lastRow") + 1L - argument.applyAsInt("firstRow"));
            case REGION ->
                Integer.toUnsignedLong(argument.applyAsInt("stride"))
                        * Integer.toUnsignedLong(argument.applyAsInt("height"));
            case TEXTURE, MANAGED, MANAGED_LEVEL ->
                throw new IllegalArgumentException("the size of " + call + "'s data depends on more than its words");
        };
    }

    private static long rows(ToIntFunction<String> argument, long rows) {
        Lod lod = new Lod(argument.applyAsInt("lod"));
        Aspect aspect = new Aspect(argument.applyAsInt("aspect"));
        long rowBytes = TextureLayout.rowBytes(lod, aspect, new TextureFormat(argument.applyAsInt("format")));
        return rowBytes * Math.clamp(rows, 0, TextureLayout.height(lod, aspect));
    }
}
