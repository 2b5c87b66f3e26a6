package jglide.model;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import java.lang.reflect.Parameter;
import java.util.Arrays;
import jglide.api.constants.GlideConstant;
import jglide.api.declaration.C;
import jglide.api.declaration.Kind;
import jglide.api.declaration.Out;
import jglide.api.declaration.Size;
import org.jspecify.annotations.Nullable;

/** One parameter of a call. */
public record ParameterModel(Parameter declared, Kind kind) {
    static ParameterModel of(Parameter parameter) {
        boolean out = parameter.isAnnotationPresent(Out.class);
        return new ParameterModel(parameter, kind(parameter.getType(), out, parameter.getAnnotation(C.class)));
    }

    static Kind kind(Class<?> type, boolean out, @Nullable C cType) {
        if (cType != null) {
            return cType.value() == C.Type.POINTER_TO_POINTER
                    ? Kind.BYTES_POINTER
                    : Kind.valueOf(cType.value().name());
        }
        return Arrays.stream(Kind.values())
                .filter(kind -> kind.type().isAssignableFrom(type) && kind.isOutput() == out)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no kind of parameter for " + type));
    }

    public String name() {
        return declared.getName();
    }

    public Class<?> type() {
        return declared.getType();
    }

    /** Returns the type of a parameter that is a constant. */
    public Class<? extends GlideConstant> group() {
        return type().asSubclass(GlideConstant.class);
    }

    public boolean nullable() {
        return declared.getAnnotatedType().isAnnotationPresent(Nullable.class);
    }

    /** Returns the rule for the size of the data that it points at, or null if the call reads or fills none. */
    public Size.@Nullable Rule size() {
        Size size = declared.getAnnotation(Size.class);
        return size == null ? null : size.value();
    }

    public CodeBlock variable() {
        return CodeBlock.of("$N", name());
    }

    ParameterSpec spec() {
        return ParameterSpec.builder(
                        nullable() ? JavaSources.nullable(TypeName.get(type())) : TypeName.get(type()), name())
                .build();
    }
}
