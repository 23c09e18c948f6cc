/**
 * The font, textures, sounds and icon, made by code when asked for, and the shaders beside them. Uses Java2D and
 * nothing else of the game.
 */
@NullMarked
package squash.assets;

import org.jspecify.annotations.NullMarked;
