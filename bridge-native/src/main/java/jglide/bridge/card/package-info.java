/** The JVM's end of {@code libjglide_card.so}. */
@NullMarked
package jglide.bridge.card;

import org.jspecify.annotations.NullMarked;
