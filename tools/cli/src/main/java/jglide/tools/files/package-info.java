/** The files and streams that a user names. */
@NullMarked
package jglide.tools.files;

import org.jspecify.annotations.NullMarked;
