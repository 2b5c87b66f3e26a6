/** Reads the register streams of SpinalVoodoo and its fork of 86Box. */
@NullMarked
package jglide.traces.foreign.vood;

import org.jspecify.annotations.NullMarked;
