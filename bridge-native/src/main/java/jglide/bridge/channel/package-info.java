/** The shared memory between a program and its JVM. Whatever is read from it is copied first, and then checked. */
@NullMarked
package jglide.bridge.channel;

import org.jspecify.annotations.NullMarked;
