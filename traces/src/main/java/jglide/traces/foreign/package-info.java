/** Readers of what other tools capture: apitrace, VCThunder and SpinalVoodoo. */
@NullMarked
package jglide.traces.foreign;

import org.jspecify.annotations.NullMarked;
