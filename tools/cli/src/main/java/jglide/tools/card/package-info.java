/** Joins register streams to the software card. */
@NullMarked
package jglide.tools.card;

import org.jspecify.annotations.NullMarked;
