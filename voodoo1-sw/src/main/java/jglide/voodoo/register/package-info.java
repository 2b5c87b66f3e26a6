/** The SST-1's address space and the layout of its registers: all that the driver and the chip have in common. */
@NullMarked
package jglide.voodoo.register;

import org.jspecify.annotations.NullMarked;
