/**
 * Gives locks memory to point at, and turns a program's stores there into {@code lfbStore} calls.
 *
 * <p>A store shows only by the change that it makes to that memory. So while the program may read, the memory holds the
 * true pixels. For a write lock alone it holds values whose store would change nothing, where {@code HarmlessFill}
 * finds them. Everywhere else, and wherever the picture has changed since, it holds one value that pictures do not use.
 */
@NullMarked
package jglide.bridge.lfb;

import org.jspecify.annotations.NullMarked;
