package jglide.api;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import jglide.api.spi.Backend;

/** An installed backend, and the argument that followed its name. */
record NamedBackend(Backend backend, String argument) {
    /** Looks up {@code NAME} or {@code NAME:ARGUMENT}. */
    static NamedBackend find(String text) {
        String[] nameAndArgument = text.split(":", 2);
        List<String> known = new ArrayList<>();
        for (Backend candidate : ServiceLoader.load(Backend.class, Backend.class.getClassLoader())) {
            if (candidate.name().equals(nameAndArgument[0])) {
                return new NamedBackend(candidate, nameAndArgument.length > 1 ? nameAndArgument[1] : "");
            }
            known.add(candidate.name());
        }
        throw new IllegalArgumentException("unknown backend '" + nameAndArgument[0] + "'; installed: " + known);
    }
}
