/** Reads the traces of apitrace's Glide fork. */
@NullMarked
package jglide.traces.foreign.apitrace;

import org.jspecify.annotations.NullMarked;
