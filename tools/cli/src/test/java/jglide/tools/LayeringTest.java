package jglide.tools;

import static com.tngtech.archunit.base.DescribedPredicate.alwaysTrue;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.fields;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import jglide.voodoo.Host;
import org.junit.jupiter.api.Test;

/** Data flows one way: a program or a trace, the Glide interface, a backend, a frame. */
class LayeringTest {
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("jglide");

    @Test
    void modulesDependDownwards() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("api")
                .definedBy("jglide.api..")
                .layer("voodoo")
                .definedBy("jglide.voodoo..")
                .layer("traces")
                .definedBy("jglide.traces..")
                .layer("bridge")
                .definedBy("jglide.bridge..")
                .layer("tools")
                .definedBy("jglide.tools..")
                .whereLayer("api")
                .mayNotAccessAnyLayer()
                .whereLayer("voodoo")
                .mayOnlyAccessLayers("api")
                .whereLayer("bridge")
                .mayOnlyAccessLayers("api", "traces")
                .whereLayer("traces")
                .mayOnlyAccessLayers("api")
                .check(CLASSES);
    }

    @Test
    void theSoftwareBoardDependsDownwards() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                // The chip calls back through this interface, which emulators implement.
                .ignoreDependency(alwaysTrue(), equivalentTo(Host.class))
                .layer("facade")
                .definedBy("jglide.voodoo")
                .layer("inspect")
                .definedBy("jglide.voodoo.inspect..")
                .layer("driver")
                .definedBy("jglide.voodoo.driver..")
                .layer("chip")
                .definedBy("jglide.voodoo.chip..")
                .layer("raster")
                .definedBy("jglide.voodoo.raster..")
                .layer("register")
                .definedBy("jglide.api.register..")
                .whereLayer("driver")
                .mayOnlyAccessLayers("chip", "register")
                .whereLayer("chip")
                .mayOnlyAccessLayers("raster", "register")
                .whereLayer("raster")
                .mayOnlyAccessLayers("register")
                .whereLayer("register")
                .mayNotAccessAnyLayer()
                .check(CLASSES);
    }

    @Test
    void theChipKnowsNothingOfGlide() {
        noClasses()
                .that()
                .resideInAnyPackage("jglide.voodoo.chip..", "jglide.voodoo.raster..", "jglide.api.register..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("jglide.api.constants")
                .check(CLASSES);
    }

    @Test
    void packagesOfToolsHaveNoCycles() {
        slices().matching("jglide.tools.(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void noStaticFieldChanges() {
        fields().that()
                .areStatic()
                .and()
                .doNotHaveModifier(JavaModifier.SYNTHETIC)
                .should()
                .beFinal()
                .check(CLASSES);
    }
}
