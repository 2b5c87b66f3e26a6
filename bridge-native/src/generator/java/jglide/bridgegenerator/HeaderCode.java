package jglide.bridgegenerator;

import static java.util.Map.entry;

import java.util.List;
import java.util.Map;
import jglide.api.constants.ConstantNames;
import jglide.api.constants.GlideConstant;
import jglide.api.constants.LevelMask;
import jglide.api.declaration.Kind;
import jglide.model.CallModel;
import jglide.model.ParameterModel;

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

    static String constants(List<CallModel> calls) {
        List<Class<? extends GlideConstant>> groups = calls.stream()
                .flatMap(call -> call.parametersOf(Kind.CONSTANT).stream())
                .<Class<? extends GlideConstant>>map(ParameterModel::group)
                .distinct()
                .toList();
        return CText.each(groups, group -> {
            String base = group == LevelMask.class ? "FxU32" : "FxI32";
            return "\ntypedef " + base + " " + typeName(group) + ";\n"
                    + CText.each(
                            List.copyOf(ConstantNames.of(group).entrySet()),
                            constant -> "#define " + constant.getKey() + " "
                                    + constant.getValue().value() + "\n");
        });
    }

    static String prototypes(List<CallModel> calls) {
        return CText.each(calls, call -> "JGLIDE_API " + signature(call, "FX_CALL ") + ";\n");
    }

    static String signature(CallModel call, String prefix) {
        return (call.hasResult() ? type(call.result()) : "void ") + prefix + call.name() + parameters(call);
    }

    static String parameters(CallModel call) {
        return call.parameters().isEmpty() ? "(void)" : "(" + CText.list(call, HeaderCode::declaration) + ")";
    }

    private static String declaration(ParameterModel parameter) {
        return (parameter.kind() == Kind.CONSTANT ? typeName(parameter.type()) + " " : type(parameter.kind()))
                + parameter.name();
    }

    private static String typeName(Class<?> group) {
        return "Gr" + TYPE_NAMES.getOrDefault(group.getSimpleName(), group.getSimpleName()) + "_t";
    }

    /** Narrow integers are whole words, since DOSBox-X leaves their high bits as the guest had them. */
    static String type(Kind kind) {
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
