/** Serves native programs through {@code libglide2x.so}, and drives native Glide libraries as a backend. */
module jglide.bridge {
    requires transitive jglide.api;
    requires jglide.traces;
    requires com.sun.jna;
    requires com.sun.jna.platform;
    requires jdk.unsupported;
    requires org.slf4j;

    exports jglide.bridge;
    exports jglide.bridge.recording;

    opens jglide.bridge.channel to
            com.sun.jna;
    opens jglide.bridge.window to
            com.sun.jna;

    provides jglide.api.spi.Backend with
            jglide.bridge.backend.NativeBackend;
}
