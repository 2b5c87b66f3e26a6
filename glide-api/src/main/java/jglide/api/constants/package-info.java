/**
 * Glide's constants under their C names, with a type for each group.
 *
 * <p>The types are records, not enums: C programs combine flags and pass values that have no name, and those must
 * survive recording and reach the error callback. Compare them with {@code equals}.
 */
@NullMarked
package jglide.api.constants;

import org.jspecify.annotations.NullMarked;
