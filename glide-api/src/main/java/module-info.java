/** The Glide 2 interface, its types and the backend SPI. */
module jglide.api {
    requires static transitive org.jspecify;
    requires org.slf4j;

    exports jglide.api;
    exports jglide.api.constants;
    exports jglide.api.spi;

    uses jglide.api.spi.Backend;
}
