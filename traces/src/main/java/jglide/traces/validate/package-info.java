/** Finds misuse of Glide that a real card would punish silently. See {@link jglide.traces.validate.ValidatingGlide}. */
@NullMarked
package jglide.traces.validate;

import org.jspecify.annotations.NullMarked;
