/** Shows a program's frames. */
@NullMarked
package jglide.bridge.window;

import org.jspecify.annotations.NullMarked;
