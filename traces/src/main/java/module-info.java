/** Glide calls as data: formats, player, recorder, validator, trimming and comparing. */
@SuppressWarnings("requires-automatic") // Two libraries have a module name, but no descriptor.
module jglide.traces {
    requires transitive jglide.api;
    requires com.aayushatharva.brotli4j;
    requires com.fasterxml.jackson.core;
    requires com.github.luben.zstd_jni;
    requires io.github.javadiffutils;
    requires org.slf4j;
    requires org.xerial.snappy;

    exports jglide.traces;
    exports jglide.traces.call;
    exports jglide.traces.card;
    exports jglide.traces.edit;
    exports jglide.traces.expect;
    exports jglide.traces.format;
    exports jglide.traces.inspect;
    exports jglide.traces.play;
    exports jglide.traces.record;
    exports jglide.traces.validate;
}
