package jglide.generator;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Writes the generated classes of {@code jglide.traces} into the folder that its argument names. */
public final class Generator {
    private static final String PACKAGE = "jglide.traces";

    static final ClassName CALL = traces("Call");
    static final ClassName BUFFER = traces("TraceBuffer");

    private Generator() {}

    public static void main(String[] arguments) throws IOException {
        List<Declaration> calls = Declaration.all();
        for (TypeSpec type : List.of(
                CatalogueCode.calls(calls),
                DispatchCode.dispatcher(calls),
                DecoratorCode.forwarding(calls),
                DecoratorCode.screening(calls),
                DecoratorCode.capturing(calls))) {
            write(PACKAGE, type, arguments[0]);
        }
        write(PACKAGE + ".call", CatalogueCode.constantGroups(calls), arguments[0]);
        write(PACKAGE + ".call", CatalogueCode.vertexFields(), arguments[0]);
    }

    static ClassName traces(String name) {
        return ClassName.get(PACKAGE, name);
    }

    static ClassName call(String name) {
        return ClassName.get(PACKAGE + ".call", name);
    }

    /** Leaves an unchanged file alone, or every build would compile the module again. */
    private static void write(String packageName, TypeSpec type, String root) throws IOException {
        Path folder = Path.of(root, packageName.split("\\.", -1));
        String source = JavaFile.builder(packageName, type)
                .addFileComment("Generated from jglide.api by traces/src/generator. Do not edit.")
                .skipJavaLangImports(true)
                .indent("    ")
                .build()
                .toString();
        Path file = Files.createDirectories(folder).resolve(type.name() + ".java");
        if (!Files.exists(file) || !Files.readString(file).equals(source)) {
            Files.writeString(file, source);
        }
    }
}
