/** What the launcher does to a build so that commands start quickly. */
@NullMarked
package jglide.tools.launch;

import org.jspecify.annotations.NullMarked;
