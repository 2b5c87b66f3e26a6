/** 3dfx's Glide 2 API. Start with {@link jglide.api.Device#open}. */
@NullMarked
package jglide.api;

import org.jspecify.annotations.NullMarked;
