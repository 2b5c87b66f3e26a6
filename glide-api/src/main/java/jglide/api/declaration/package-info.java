/**
 * What the {@link jglide.api.Glide} interface declares about each call beyond its Java signature. Trace formats,
 * decorators and the native library are derived from these declarations.
 */
@NullMarked
package jglide.api.declaration;

import org.jspecify.annotations.NullMarked;
