package jglide.generator;

import com.palantir.javapoet.ClassName;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import jglide.model.CallModel;
import jglide.model.JavaSources;

/** Writes the generated classes of {@code jglide.traces} into the folder that its argument names. */
public final class TracesGenerator {
    static final String ROOT = "jglide.traces", CALL_PACKAGE = ROOT + ".call";
    static final ClassName CALL = ClassName.get(ROOT, "Call"), BUFFER = ClassName.get(ROOT, "TraceBuffer");

    private TracesGenerator() {}

    public static void main(String[] arguments) throws IOException {
        List<CallModel> calls = CallModel.all();
        JavaSources.writeAll(
                Path.of(arguments[0]),
                Map.of(
                        ROOT,
                        List.of(
                                CallCode.calls(calls),
                                DispatchCode.invokers(calls),
                                DecoratorCode.forwarding(calls),
                                DecoratorCode.screening(calls),
                                DecoratorCode.capturing(calls)),
                        CALL_PACKAGE,
                        List.of(ConstantCode.groups(calls), VertexCode.fields())));
    }
}
