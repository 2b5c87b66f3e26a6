/** What the readers of other tools' captures share. */
@NullMarked
package jglide.traces.foreign;

import org.jspecify.annotations.NullMarked;
