package jglide.bridgegenerator;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import jglide.traces.call.CallParameter;
import jglide.traces.call.ConstantGroup;
import jglide.traces.call.Kind;

/** Writes the parts of {@code glide.h} that list constants and calls. */
final class HeaderCode {
    /** The SDK's names for the groups whose name is not simply put between {@code Gr} and {@code _t}. */
    private static final Map<String, String> TYPE_NAMES = Map.ofEntries(
            entry("Aspect", "AspectRatio"),
            entry("BaseRange", "TexBaseRange"),
            entry("Blend", "AlphaBlendFnc"),
            entry("ClampMode", "TextureClampMode"),
            entry("ColorCombineFunction", "ColorCombineFnc"),
            entry("Compare", "CmpFnc"),
            entry("FilterMode", "TextureFilterMode"),
            entry("LfbSourceFormat", "LfbSrcFmt"),
            entry("LockType", "Lock"),
            entry("Lod", "LOD"),
            entry("NccTable", "NCCTable"),
            entry("Origin", "OriginLocation"),
            entry("Refresh", "ScreenRefresh"),
            entry("Resolution", "ScreenResolution"),
            entry("TextureCombineFunction", "TextureCombineFnc"),
            entry("TextureTable", "TexTable"),
            entry("Tmu", "ChipID"));

    private HeaderCode() {}

    static String constants(List<Export> exports) {
        List<ConstantGroup> groups = exports.stream()
                .flatMap(export -> export.call().parameters().stream())
                .filter(parameter -> parameter.kind() == Kind.CONSTANT)
                .map(parameter -> Objects.requireNonNull(parameter.group()))
                .distinct()
                .toList();
        return Export.each(groups, group -> {
            String base = group.name().equals("LevelMask") ? "FxU32" : "FxI32";
            return "\ntypedef " + base + " " + typeName(group) + ";\n"
                    + Export.each(
                            List.copyOf(group.constants().entrySet()),
                            constant -> "#define " + constant.getKey() + " " + constant.getValue() + "\n");
        });
    }

    static String prototypes(List<Export> exports) {
        return Export.each(exports, export -> "JGLIDE_API " + signature(export, "") + ";\n");
    }

    static String signature(Export export, String prefix) {
        Kind result = export.call().result();
        return (result == null ? "void " : type(result)) + prefix + export.call() + parameters(export);
    }

    static String parameters(Export export) {
        return export.call().parameters().isEmpty() ? "(void)" : "(" + export.list(HeaderCode::declaration) + ")";
    }

    private static String declaration(CallParameter parameter) {
        ConstantGroup group = parameter.group();
        return (group == null ? type(parameter.kind()) : typeName(group) + " ") + parameter.name();
    }

    private static String typeName(ConstantGroup group) {
        return "Gr" + TYPE_NAMES.getOrDefault(group.name(), group.name()) + "_t";
    }

    /** Narrow integers are whole words, since DOSBox-X leaves their high bits as the guest had them. */
    private static String type(Kind kind) {
        return switch (kind) {
            case BOOL -> "FxBool ";
            case U8, U16, U32 -> "FxU32 ";
            case I16, I32, CONSTANT -> "FxI32 ";
            case F32 -> "float ";
            case VERTEX, VERTICES -> "const GrVertex *";
            case INDICES -> "const int *";
            case TEX_INFO -> "const GrTexInfo *";
            case BYTES -> "const void *";
            case BYTES_POINTER -> "const void **";
            case STATE -> "const GrState *";
            case STATE_OUT -> "GrState *";
            case CALLBACK -> "GrErrorCallbackFnc_t ";
            case BYTES_OUT -> "void *";
            case U32_OUT -> "FxU32 *";
            case VERSION_OUT -> "char *";
            case HARDWARE_OUT -> "GrHwConfiguration *";
            case PERF_STATS_OUT -> "GrSstPerfStats_t *";
            case LFB_INFO_OUT -> "GrLfbInfo_t *";
        };
    }
}
