package jglide.model;

import static javax.lang.model.element.Modifier.PUBLIC;

import com.palantir.javapoet.CodeBlock;
import com.palantir.javapoet.MethodSpec;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import jglide.api.Glide;
import jglide.api.declaration.C;
import jglide.api.declaration.Does;
import jglide.api.declaration.Effect;
import jglide.api.declaration.Kind;
import jglide.api.declaration.PointerAccess;
import jglide.api.declaration.Untraced;

/**
 * One call, as the {@link Glide} interface declares it.
 *
 * @param code its place among all calls in the order of their names, which is also its ordinal in {@code Call}
 */
public record CallModel(int code, Method method, List<Effect> effects, List<ParameterModel> parameters) {
    /** Returns every call, in the order of their codes. */
    public static List<CallModel> all() {
        Method[] methods = Glide.class.getMethods();
        Arrays.sort(methods, Comparator.comparing(Method::getName));
        return IntStream.range(0, methods.length)
                .mapToObj(code -> of(code, methods[code]))
                .toList();
    }

    private static CallModel of(int code, Method method) {
        Does does = method.isAnnotationPresent(Does.class)
                ? method.getAnnotation(Does.class)
                : method.getDeclaringClass().getAnnotation(Does.class);
        CallModel call = new CallModel(
                code,
                method,
                does == null ? List.of() : List.of(does.value()),
                Arrays.stream(method.getParameters()).map(ParameterModel::of).toList());
        if (does == null && !call.hasReply()) {
            throw new IllegalStateException(call.name() + " needs @Does");
        }
        return call;
    }

    public String name() {
        return method.getName();
    }

    public boolean traced() {
        return !method.isAnnotationPresent(Untraced.class);
    }

    /** Returns whether C has a function for it. */
    public boolean exported() {
        return !method.isAnnotationPresent(PointerAccess.class);
    }

    public boolean does(Effect effect) {
        return effects.contains(effect);
    }

    public boolean has(Kind kind) {
        return !parametersOf(kind).isEmpty();
    }

    public List<ParameterModel> parametersOf(Kind kind) {
        return parameters.stream().filter(parameter -> parameter.kind() == kind).toList();
    }

    public boolean hasResult() {
        return method.getReturnType() != void.class;
    }

    /** Returns whether it gives the program anything: a result or an output. */
    public boolean hasReply() {
        return hasResult()
                || parameters.stream().anyMatch(parameter -> parameter.kind().isOutput());
    }

    /** Returns the kind of the result, which it must have. */
    public Kind result() {
        return ParameterModel.kind(method.getReturnType(), false, method.getAnnotation(C.class));
    }

    /** Starts a method that implements it. */
    public MethodSpec.Builder override() {
        return MethodSpec.methodBuilder(name())
                .addAnnotation(Override.class)
                .addModifiers(PUBLIC)
                .returns(method.getReturnType())
                .addParameters(parameters.stream().map(ParameterModel::spec).toList());
    }

    /** Returns {@code name(arguments)}, with an expression for each parameter. */
    public CodeBlock invocation(Function<ParameterModel, CodeBlock> argument) {
        return CodeBlock.of(
                "$L($L)", name(), JavaSources.list(parameters.stream().map(argument)));
    }

    /** Returns {@code name(arguments)}, with a variable of each parameter's name. */
    public CodeBlock invocation() {
        return invocation(ParameterModel::variable);
    }

    /** Returns a statement that makes the call on a target, and returns its result if it has one. */
    public CodeBlock forwardTo(String target) {
        return CodeBlock.of(hasResult() ? "return $L.$L" : "$L.$L", target, invocation());
    }
}
