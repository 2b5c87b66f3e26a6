/** Reads the captures of VCThunder. */
@NullMarked
package jglide.traces.foreign.vglc;

import org.jspecify.annotations.NullMarked;
