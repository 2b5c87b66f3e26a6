package jglide.bridgegenerator;

import java.util.List;
import java.util.Locale;
import java.util.Objects;
import jglide.api.declaration.Kind;
import jglide.api.declaration.Size;
import jglide.model.CallModel;
import jglide.model.ParameterModel;

/** Writes the C that sends each call: {@code post_} writes it, {@code send_} also takes its reply, and is exported. */
final class LibraryCode {
    private LibraryCode() {}

    static String senders(List<CallModel> calls) {
        return "#include \"arguments.h\"\n" + CText.each(calls, call -> post(call) + send(call));
    }

    /** Each is weak, so that a hand-written function of its name takes its place. */
    static String exports(List<CallModel> calls) {
        return "#include \"senders.h\"\n"
                + CText.each(
                        calls,
                        call -> "\n__attribute__((weak)) %s {\n    %s%s;\n}\n"
                                .formatted(
                                        HeaderCode.signature(call, ""),
                                        call.hasResult() ? "return " : "",
                                        invocation(call, "send_")));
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
        if (call.hasReply()) {
            String last = call.hasResult() && call.result() == Kind.F32
                    ? "return as_float(end_reply())"
                    : call.hasResult() ? "return end_reply()" : "end_reply()";
            ending = "    if (!await_reply()) return%s;\n%s    %s;\n"
                    .formatted(
                            call.hasResult() ? " 0" : "", CText.statements(call, parameter -> take(parameter)), last);
        }
        return "\nstatic inline %s {\n    %s;\n%s}\n"
                .formatted(HeaderCode.signature(call, "send_"), invocation(call, "post_"), ending);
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
            case LFB_INFO_OUT -> "take_lfb_info($, type)";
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
