package jglide.model;

import com.palantir.javapoet.AnnotationSpec;
import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.FieldSpec;
import com.palantir.javapoet.JavaFile;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeName;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import jglide.api.declaration.Kind;
import org.jspecify.annotations.Nullable;

/** What the generators share for building and storing code. */
public final class JavaSources {
    /** The first line of each generated file. */
    public static final String NOTICE = "Generated from jglide.api.Glide. Do not edit.";

    private JavaSources() {}

    /** Joins expressions with commas. */
    public static CodeBlock list(Stream<CodeBlock> items) {
        return items.collect(CodeBlock.joining(",$W"));
    }

    public static TypeName nullable(TypeName type) {
        return type.annotated(AnnotationSpec.builder(Nullable.class).build());
    }

    /** Turns a number, a boolean or a constant into the 32-bit word that traces and C hold. */
    public static CodeBlock toWord(Kind kind, CodeBlock value) {
        return switch (kind) {
            case BOOL -> CodeBlock.of("$L ? 1 : 0", value);
            case F32 -> CodeBlock.of("$T.floatToRawIntBits($L)", Float.class, value);
            case CONSTANT -> CodeBlock.of("$L.value()", value);
            default -> narrow(kind, value);
        };
    }

    /** Turns a word back into a number or a boolean. */
    public static CodeBlock fromWord(Kind kind, CodeBlock word) {
        return switch (kind) {
            case BOOL -> CodeBlock.of("$L != 0", word);
            case F32 -> CodeBlock.of("$T.intBitsToFloat($L)", Float.class, word);
            default -> narrow(kind, word);
        };
    }

    private static CodeBlock narrow(Kind kind, CodeBlock number) {
        return switch (kind) {
            case U8 -> CodeBlock.of("$L & 0xFF", number);
            case U16 -> CodeBlock.of("$L & 0xFFFF", number);
            case I16 -> CodeBlock.of("(short) $L", number);
            case I32, U32 -> number;
            default -> throw new IllegalArgumentException(kind + " is no plain value");
        };
    }

    /** Adds a field for each parameter, and returns a constructor that sets them. */
    public static MethodSpec.Builder constructor(TypeSpec.Builder type, FieldSpec... fields) {
        MethodSpec.Builder constructor = MethodSpec.constructorBuilder();
        for (FieldSpec field : fields) {
            type.addField(field);
            constructor.addParameter(field.type(), field.name()).addStatement("this.$1N = $1N", field);
        }
        return constructor;
    }

    /** Returns a private final field. */
    public static FieldSpec field(TypeName type, String name) {
        return FieldSpec.builder(type, name, Modifier.PRIVATE, Modifier.FINAL).build();
    }

    /** Writes the classes of each package below a folder, and deletes what an earlier build left there. */
    public static void writeAll(Path root, Map<String, List<TypeSpec>> packages) throws IOException {
        Set<Path> written = new HashSet<>();
        for (Map.Entry<String, List<TypeSpec>> classes : packages.entrySet()) {
            for (TypeSpec type : classes.getValue()) {
                Path file = root.resolve(classes.getKey().replace('.', '/'), type.name() + ".java");
                write(
                        file,
                        JavaFile.builder(classes.getKey(), type)
                                .addFileComment(NOTICE)
                                .skipJavaLangImports(true)
                                .indent("    ")
                                .build()
                                .toString());
                written.add(file);
            }
        }
        try (Stream<Path> files = Files.walk(root)) {
            for (Path stale : files.filter(file -> Files.isRegularFile(file) && !written.contains(file))
                    .toList()) {
                Files.delete(stale);
            }
        }
    }

    /** Leaves an unchanged file alone, or every build would compile it again. */
    public static void write(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        if (Files.notExists(file) || !Files.readString(file).equals(text)) {
            Files.writeString(file, text);
        }
    }
}
