/** Vaulted stone rooms and the flames in them: the setting of the torches and dungeon scenes. */
@NullMarked
package jglide.tools.scenes.crypt;

import org.jspecify.annotations.NullMarked;
