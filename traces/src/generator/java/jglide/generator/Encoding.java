package jglide.generator;

import java.util.Arrays;
import jglide.api.C;
import jglide.api.ErrorCallback;
import jglide.api.GlideState;
import jglide.api.HardwareConfig;
import jglide.api.LfbInfo;
import jglide.api.PerfStats;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.api.constants.GlideConstant;
import org.jspecify.annotations.Nullable;

/** For each {@code jglide.traces.call.Kind}: its Java type, and the expressions that turn a value into a word and back. */
enum Encoding {
    BOOL(boolean.class, "%s ? 1 : 0", "%s != 0"),
    I32(int.class, "%s", "%s"),
    U8(int.class, "%s & 0xFF", "%s"),
    U16(int.class, "%s & 0xFFFF", "%s"),
    U32(int.class, "%s", "%s"),
    I16(int.class, "(short) %s", "%s"),
    F32(float.class, "Float.floatToRawIntBits(%s)", "Float.intBitsToFloat(%s)"),
    CONSTANT(GlideConstant.class, "%s.value()", "%s"),
    VERTEX(Vertex.class, "calls.storeVertex(%s)", "calls.vertex(%s)"),
    VERTICES(Vertex[].class, "calls.storeCopy(%s)", "calls.vertices(%s)"),
    INDICES(int[].class, "calls.store(%s.clone())", "calls.indices(%s)"),
    TEX_INFO(TexInfo.class, "calls.storeCopy(%s)", "calls.texInfo(%s)"),
    BYTES(byte[].class, "calls.storeCopy(%s)", "calls.bytesOrEmpty(%s)"),
    BYTES_POINTER(byte[].class, "calls.storeCopy(%s)", "calls.bytesOrEmpty(%s)"),
    STATE(GlideState.class, "slots.restored(%s)", "outputs.slot(%s)"),
    CALLBACK(ErrorCallback.class, "", ""),
    STATE_OUT(GlideState.class, "slots.saved(%s)", "outputs.slot(%s)"),
    BYTES_OUT(byte[].class, "%s.length", "outputs.bytes(%s)"),
    U32_OUT(int[].class, "0", "outputs.u32()"),
    VERSION_OUT(StringBuilder.class, "0", "outputs.version()"),
    HARDWARE_OUT(HardwareConfig.class, "0", "outputs.hardware()"),
    PERF_STATS_OUT(PerfStats.class, "0", "outputs.perfStats()"),
    LFB_INFO_OUT(LfbInfo.class, "0", "outputs.lfbInfo()");

    private final Class<?> type;
    private final String toWord;
    private final String fromWord;

    Encoding(Class<?> type, String toWord, String fromWord) {
        this.type = type;
        this.toWord = toWord;
        this.fromWord = fromWord;
    }

    static Encoding of(Class<?> type, boolean out, @Nullable C cType) {
        if (cType != null) {
            return cType.value() == C.Type.POINTER_TO_POINTER
                    ? BYTES_POINTER
                    : valueOf(cType.value().name());
        }
        return Arrays.stream(values())
                .filter(encoding -> encoding.type.isAssignableFrom(type))
                .filter(encoding -> encoding.name().endsWith("_OUT") == out)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no kind of parameter for " + type));
    }

    String toWord(String value) {
        return toWord.formatted(value);
    }

    String fromWord(String word) {
        return fromWord.formatted(word);
    }
}
