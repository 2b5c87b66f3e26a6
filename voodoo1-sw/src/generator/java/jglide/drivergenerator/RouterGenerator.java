package jglide.drivergenerator;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.TypeSpec;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.element.Modifier;
import jglide.api.Board;
import jglide.api.Glide;
import jglide.api.spi.AbstractGlide;
import jglide.model.CallModel;
import jglide.model.JavaSources;

/** Writes {@code CallRouter}, which sends each call that {@link AbstractGlide} leaves open to its part of the driver. */
final class RouterGenerator {
    private static final String PACKAGE = "jglide.voodoo.driver";

    private RouterGenerator() {}

    /** Takes the folder for the source. */
    public static void main(String[] args) throws IOException, NoSuchMethodException {
        TypeSpec.Builder router = TypeSpec.classBuilder("CallRouter")
                .addModifiers(Modifier.ABSTRACT)
                .superclass(AbstractGlide.class)
                .addMethod(MethodSpec.constructorBuilder()
                        .addParameter(Board.class, "board")
                        .addStatement("super(board)")
                        .build());
        for (Class<?> group : Glide.class.getInterfaces()) {
            // The calls of LfbCalls go to the LfbDriver that lfbCalls() returns.
            String name = group.getSimpleName().replace("Calls", ""), part = name.toLowerCase(Locale.ROOT) + "Calls";
            router.addMethod(MethodSpec.methodBuilder(part)
                    .addModifiers(Modifier.ABSTRACT)
                    .returns(ClassName.get(PACKAGE, name + "Driver"))
                    .build());
            for (CallModel call : CallModel.all()) {
                if (AbstractGlide.class
                                .getMethod(call.name(), call.method().getParameterTypes())
                                .getDeclaringClass()
                        == group) {
                    router.addMethod(call.override()
                            .addStatement(call.forwardTo(part + "()"))
                            .build());
                }
            }
        }
        JavaSources.writeAll(Path.of(args[0]), Map.of(PACKAGE, List.of(router.build())));
    }
}
