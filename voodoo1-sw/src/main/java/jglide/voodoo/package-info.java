/**
 * A software Voodoo 1, as a Glide backend and as a card for emulators. Add {@code --add-modules jdk.incubator.vector}
 * for full speed; the pixels are the same without.
 */
@NullMarked
package jglide.voodoo;

import org.jspecify.annotations.NullMarked;
