package jglide.tools.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.util.function.Function;
import jglide.tools.files.StandardStreams;
import jglide.traces.format.OutputFile;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** Adapts parsers to picocli. */
final class Converters {
    private Converters() {}

    /** For an output that cannot be standard output, where {@code -} would become a name that is hard to use. */
    static final class NoStream implements ITypeConverter<Path> {
        @Override
        public Path convert(String name) {
            Path path = path(name);
            if (StandardStreams.isDash(path)) {
                throw new TypeConversionException("this cannot go to standard output; give it a name");
            }
            return path;
        }
    }

    /** Refuses a name that cannot be resolved, or is empty: an unset variable must not stand for the working folder. */
    static Path path(String name) {
        if (name.isEmpty()) {
            throw new TypeConversionException("the name is empty");
        }
        Path path = Path.of(name);
        try {
            if (!StandardStreams.isDash(path)) {
                OutputFile.resolve(path);
            }
        } catch (IOException e) {
            throw new TypeConversionException(e.getMessage());
        }
        return path;
    }

    /** Shows a parser's refusal as its own words, without the exception's class. */
    static <T> ITypeConverter<T> of(Function<String, T> parser) {
        return text -> {
            try {
                return parser.apply(text);
            } catch (IllegalArgumentException e) {
                throw new TypeConversionException(e.getMessage());
            }
        };
    }
}
