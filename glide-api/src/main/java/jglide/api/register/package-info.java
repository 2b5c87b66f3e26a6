/** The SST-1's address space and the layout of its registers, for the driver, the chip and traces of a card. */
@NullMarked
package jglide.api.register;

import org.jspecify.annotations.NullMarked;
