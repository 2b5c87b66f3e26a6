/** A software Voodoo 1 and its Glide driver. */
module jglide.voodoo {
    requires transitive jglide.api;
    requires static jdk.incubator.vector;
    requires jdk.management;
    requires org.slf4j;

    exports jglide.voodoo;
    exports jglide.voodoo.inspect;

    provides jglide.api.spi.Backend with
            jglide.voodoo.VoodooBackend;
}
