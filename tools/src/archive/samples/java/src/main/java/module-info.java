/** Names only the API. The software Voodoo 1 is found as a service. */
module example {
    requires jglide.api;
}
