/** Glide calls as data: formats, player, validator and sample traces. */
module jglide.traces {
    requires transitive jglide.api;
    requires com.fasterxml.jackson.core;
    requires com.github.luben.zstd_jni;
    requires org.slf4j;

    exports jglide.traces;
    exports jglide.traces.format;
    exports jglide.traces.record;
    exports jglide.traces.samples;
    exports jglide.traces.validate;
}
