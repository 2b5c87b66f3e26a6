/** Glide calls as data: formats, player, validator and sample traces. */
module jglide.traces {
    requires transitive jglide.api;
    requires com.fasterxml.jackson.core;

    exports jglide.traces;
    exports jglide.traces.format;
    exports jglide.traces.samples;
    exports jglide.traces.validate;
}
