package jglide.bridgegenerator;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import jglide.api.declaration.Effect;
import jglide.api.declaration.Kind;
import jglide.api.declaration.Size;
import jglide.model.CallModel;
import jglide.model.ParameterModel;

/** Writes the C that sends each call: {@code post_} writes it, and {@code send_} also takes its reply. */
final class LibraryCode {
    private LibraryCode() {}

    static String senders(List<CallModel> calls) {
        return "#include \"arguments.h\"\n" + CText.each(calls, call -> post(call) + send(call));
    }

    /** An export sends its call, unless the handwritten C has a function {@code handle_NAME} for it. */
    static String exports(List<CallModel> calls, String handwritten) {
        return "#include \"senders.h\"\n"
                + CText.each(calls, call -> export(call, handwritten.contains(" handle_" + call.name() + "(")));
    }

    private static String export(CallModel call, boolean handled) {
        String work = invocation(call, handled ? "handle_" : "send_");
        String body = call.hasResult()
                ? "return 0;\n    __auto_type result = " + work + ";\n    leave();\n    return result;"
                : "return;\n    " + work + ";\n    leave();";
        // A signal handler that shuts Glide down in the middle of a call is usual, and exiting does that work.
        boolean quiet = call.does(Effect.OPEN_OR_CLOSE) && !call.hasResult();
        return "\n%s {\n    if (!%s) %s\n}\n"
                .formatted(
                        HeaderCode.signature(call, "FX_CALL "),
                        quiet ? "channel_enter(&channel)" : "enter(__func__)",
                        body);
    }

    private static String post(CallModel call) {
        return "\nstatic inline void post_%s%s {\n%s%s}\n"
                .formatted(
                        call.name(),
                        HeaderCode.parameters(call),
                        begin(call),
                        CText.statements(call, parameter -> put(call, parameter)));
    }

    private static String begin(CallModel call) {
        List<ParameterModel> vertices = call.parametersOf(Kind.VERTEX);
        int code = call.code();
        if (vertices.isEmpty()) {
            return "    begin(" + code + ");\n";
        }
        return "    keep_room();\n    uint32_t slots = 0;\n"
                + CText.each(
                        vertices,
                        v -> "    slots |= slot_of(%s) << %d * SLOT_BITS;\n".formatted(v.name(), vertices.indexOf(v)))
                + "    put_word(" + code + ");\n    put_word(slots);\n";
    }

    private static String send(CallModel call) {
        String ending = "    end();\n";
        if (call.hasResult()) {
            ending =
                    "    if (!channel_await(&channel)) return 0;\n    %sresult;\n    take_into(&result, 4);\n%s    return result;\n"
                            .formatted(HeaderCode.type(call.result()), CText.statements(call, LibraryCode::take));
        } else if (call.hasReply()) {
            ending = "    if (!channel_await(&channel)) return;\n" + CText.statements(call, LibraryCode::take);
        }
        return "\nstatic inline %s {\n    %s;\n%s}\n%s;\n"
                .formatted(
                        HeaderCode.signature(call, "send_"),
                        invocation(call, "post_"),
                        ending,
                        HeaderCode.signature(call, "handle_"));
    }

    private static String invocation(CallModel call, String prefix) {
        return prefix + call.name() + "(" + CText.list(call, ParameterModel::name) + ")";
    }

    private static String put(CallModel call, ParameterModel parameter) {
        String code = switch (parameter.kind()) {
            case BOOL, U8, U16, U32, I16, I32, CONSTANT -> "put_word($)";
            case F32 -> "put_float($)";
            case VERTEX -> "";
            case VERTICES -> "put_polygon(count, " + (call.has(Kind.INDICES) ? "indices" : "NULL") + ", $)";
            case TEX_INFO -> "put_tex_info($, " + (parameter.size() == null ? "0" : size(parameter)) + ")";
            case BYTES -> "put_bytes($, " + size(parameter) + ")";
            case BYTES_POINTER -> "put_bytes_and_advance($, " + size(parameter) + ")";
            case STATE -> "put_bytes($, sizeof *$)";
            case CALLBACK -> "put_callback($)";
            case BYTES_OUT -> "(void)$, put_word(" + size(parameter) + ")";
            default -> "(void)$";
        };
        return code.replace("$", parameter.name());
    }

    private static String take(ParameterModel parameter) {
        String code = switch (parameter.kind()) {
            case STATE_OUT, U32_OUT, PERF_STATS_OUT -> "take_into($, sizeof *$)";
            case BYTES_OUT -> "take_into($, " + size(parameter) + ")";
            case VERSION_OUT -> "take_text($)";
            case HARDWARE_OUT -> "take_hardware($)";
            case LFB_INFO_OUT -> "take_lfb_info($)";
            default -> "";
        };
        return code.replace("$", parameter.name());
    }

    /** Returns how C learns what a Java array knows: its length. */
    private static String size(ParameterModel parameter) {
        Size.Rule rule = Objects.requireNonNull(
                parameter.size(), () -> parameter.declared().getDeclaringExecutable() + " needs @Size");
        return switch (rule) {
            case FOG_TABLE -> "GR_FOG_TABLE_SIZE";
            case NCC_TABLE -> "sizeof(GuNccTable)";
            default -> rule.name().toLowerCase(Locale.ROOT) + "_bytes(" + String.join(", ", rule.inputs()) + ")";
        };
    }
}
