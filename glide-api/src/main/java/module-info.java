/** The Glide 2 and card interfaces, their types, and the backend SPI. */
@SuppressWarnings("module") // The modules that may use the register layouts are compiled after this one.
module jglide.api {
    requires static transitive org.jspecify;
    requires org.slf4j;

    exports jglide.api;
    exports jglide.api.constants;
    exports jglide.api.declaration;
    exports jglide.api.spi;
    exports jglide.api.register to
            jglide.voodoo,
            jglide.traces,
            jglide.bridge;

    uses jglide.api.spi.Backend;
}
