/** The model of a Glide call from which the generators of {@code traces} and {@code bridge-native} write their code. */
@NullMarked
package jglide.model;

import org.jspecify.annotations.NullMarked;
