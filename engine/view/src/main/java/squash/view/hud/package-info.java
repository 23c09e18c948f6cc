/**
 * All the words on screen: the HUD takes its parts through each frame in order, under the menu. Here are the parts that
 * every window has, and a tournament's. Uses game and draw below, the input, the scene and television.
 */
@NullMarked
package squash.view.hud;

import org.jspecify.annotations.NullMarked;
