/** Decides which of a native program's frames become traces, and what their files are called. */
@NullMarked
package jglide.bridge.recording;

import org.jspecify.annotations.NullMarked;
