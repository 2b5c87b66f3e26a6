package jglide.bridgegenerator;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import jglide.model.CallModel;
import jglide.model.JavaSources;
import jglide.model.ParameterModel;

/** Puts pieces of C together. */
final class CText {
    private CText() {}

    static <T> String each(List<T> items, Function<T, String> code) {
        return items.stream().map(code).collect(joining());
    }

    /** Joins what a function makes of each parameter with commas. */
    static String list(CallModel call, Function<ParameterModel, String> item) {
        return call.parameters().stream().map(item).collect(joining(", "));
    }

    /** Puts what a function makes of each parameter, if anything, on a line of a function's body. */
    static String statements(CallModel call, Function<ParameterModel, String> statement) {
        return each(call.parameters(), statement.andThen(text -> text.isEmpty() ? "" : "    " + text + ";\n"));
    }

    static void write(Path file, String code) throws IOException {
        JavaSources.write(file, "/* " + JavaSources.NOTICE + " */\n" + code);
    }
}
