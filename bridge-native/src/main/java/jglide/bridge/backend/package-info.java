/** Any native Glide 2 library as a backend, through JNA's direct mapping. */
@NullMarked
package jglide.bridge.backend;

import org.jspecify.annotations.NullMarked;
