package jglide.tools.launch;

import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * Rewrites the classes of the launcher's copy of a jar, which must be on the class path, in Java 8's format. Picocli is
 * built for Java 5, and JDK 25 keeps such classes out of its AOT cache: every start would parse and verify them again.
 */
public final class UpgradeJar {
    private UpgradeJar() {}

    /** Rewrites the jar that its argument names. */
    public static void main(String[] arguments) throws IOException {
        ClassFile format = ClassFile.of(
                ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
                ClassFile.ClassHierarchyResolverOption.of(
                        ClassHierarchyResolver.ofResourceParsing(ClassLoader.getSystemClassLoader())
                                .cached()));
        ClassTransform version = (builder, element) -> builder.with(
                element instanceof ClassFileVersion old && old.majorVersion() < ClassFile.JAVA_8_VERSION
                        ? ClassFileVersion.of(ClassFile.JAVA_8_VERSION, 0)
                        : element);
        ClassTransform upgrade = version.andThen(ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL));
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]));
                Stream<Path> entries = Files.walk(jar.getPath("/"))) {
            for (Path entry :
                    entries.filter(path -> path.toString().endsWith(".class")).toList()) {
                Files.write(entry, format.transformClass(format.parse(entry), upgrade));
            }
        }
    }
}
