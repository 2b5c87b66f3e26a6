/** The debugger's page, and the server on loopback that it talks to. */
@NullMarked
package jglide.tools.debugger.web;

import org.jspecify.annotations.NullMarked;
