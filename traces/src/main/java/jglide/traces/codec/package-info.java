/** What the readers and writers of every format share. */
@NullMarked
package jglide.traces.codec;

import org.jspecify.annotations.NullMarked;
