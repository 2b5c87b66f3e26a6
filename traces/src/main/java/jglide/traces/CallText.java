package jglide.traces;

import java.util.HexFormat;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import jglide.api.TexInfo;
import jglide.api.Vertex;
import jglide.traces.call.CallParameter;
import jglide.traces.call.VertexField;
import jglide.traces.codec.DataText;

/** Spells a call much as C would. */
final class CallText {
    /** The parameters that read best in hexadecimal. */
    private static final Set<String> HEXADECIMAL = Set.of("color", "address", "mask");

    private static final List<VertexField> FIELDS = List.of(VertexField.values());

    private CallText() {}

    static String of(Invocation invocation) {
        List<CallParameter> parameters = invocation.call().parameters();
        StringJoiner text = new StringJoiner(", ", invocation.call() + "(", ")");
        for (int index = 0; index < parameters.size(); index++) {
            CallParameter parameter = parameters.get(index);
            text.add(
                    parameter.kind().isRecorded()
                            ? parameter.name() + " = " + argument(invocation, index)
                            : "&" + parameter.name());
        }
        return text.toString();
    }

    static String argument(Invocation invocation, int index) {
        CallParameter parameter = invocation.call().parameters().get(index);
        return switch (parameter.kind()) {
            case CONSTANT -> Objects.requireNonNull(parameter.group()).spell(invocation.word(index));
            case F32 -> real(Float.intBitsToFloat(invocation.word(index)));
            case VERTEX -> vertex(invocation.vertices(index)[0]);
            case VERTICES -> braces(Stream.of(invocation.vertices(index)).map(CallText::vertex));
            case INDICES -> braces(IntStream.of(invocation.indices(index)).mapToObj(Integer::toString));
            case TEX_INFO -> texture(invocation.texInfo(index));
            case BYTES, BYTES_POINTER -> DataText.of(invocation.bytes(index));
            default ->
                HEXADECIMAL.contains(parameter.name())
                        ? "0x" + HexFormat.of().toHexDigits(invocation.word(index))
                        : parameter.kind().format(invocation.word(index));
        };
    }

    /** Prints multiples of 1/16 exactly. A float's shortest form would hide the fraction of a position with a snapping bias. */
    private static String real(float value) {
        boolean sixteenths = Math.abs(value) < 1e7f && value * 16 == Math.rint(value * 16);
        String text = sixteenths ? Double.toString(value) : Float.toString(value);
        return text.endsWith(".0") ? text.substring(0, text.length() - 2) : text;
    }

    private static String vertex(Vertex vertex) {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (VertexField field : FIELDS) {
            if (field == VertexField.x || field == VertexField.y || Float.floatToRawIntBits(field.get(vertex)) != 0) {
                text.add(field + " = " + real(field.get(vertex)));
            }
        }
        return text.toString();
    }

    private static String texture(TexInfo info) {
        return "{smallLod = " + info.smallLod() + ", largeLod = " + info.largeLod() + ", aspect = " + info.aspect()
                + ", format = " + info.format() + (info.data() == null ? "" : ", data = " + DataText.of(info.data()))
                + "}";
    }

    private static String braces(Stream<String> items) {
        return items.collect(Collectors.joining(", ", "{", "}"));
    }
}
