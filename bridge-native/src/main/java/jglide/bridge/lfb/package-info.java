/**
 * Turns a program's plain stores through a lock's pointer into {@code lfbStore} calls.
 *
 * <p>A store is seen by the change that it makes to the mapping, so one that repeats what is there goes unseen. The
 * mapping is therefore filled with values whose store would leave the frame buffer as it is.
 */
@NullMarked
package jglide.bridge.lfb;

import org.jspecify.annotations.NullMarked;
