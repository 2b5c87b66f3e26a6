/** Derives both ends of the bridge, in C and in Java, from the catalogue of calls while the project is built. */
@NullMarked
package jglide.bridgegenerator;

import org.jspecify.annotations.NullMarked;
