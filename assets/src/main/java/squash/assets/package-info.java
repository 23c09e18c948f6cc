/** The font, textures, sounds and icon, made by code when asked for. Uses Java2D and nothing else of the game. */
@NullMarked
package squash.assets;

import org.jspecify.annotations.NullMarked;
