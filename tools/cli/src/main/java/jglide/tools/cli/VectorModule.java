package jglide.tools.cli;

import org.slf4j.LoggerFactory;

/**
 * Loads the Vector API into a JVM that has started without it. Naming an incubator module at the start would print a
 * warning, and keep the JVM from using most of its AOT cache. The launchers' options export the internal method for this.
 */
final class VectorModule {
    private VectorModule() {}

    static void loadUnlessSwitchedOff() {
        if ("0".equals(System.getenv("JGLIDE_VECTOR"))) {
            return;
        }
        try {
            Class.forName("jdk.internal.module.Modules")
                    .getMethod("loadModule", String.class)
                    .invoke(null, "jdk.incubator.vector");
        } catch (ReflectiveOperationException e) {
            LoggerFactory.getLogger(VectorModule.class).info("The Vector API could not be loaded.", e);
        }
    }
}
