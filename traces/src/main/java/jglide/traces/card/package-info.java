/** Accesses to a card, as data. */
@NullMarked
package jglide.traces.card;

import org.jspecify.annotations.NullMarked;
