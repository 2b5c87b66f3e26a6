/** Vaulted stone rooms and the flames in them: the stage on which both point-light models play. */
@NullMarked
package jglide.tools.scenes.crypt;

import org.jspecify.annotations.NullMarked;
