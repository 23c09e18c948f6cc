/**
 * What the process needs of its system: its streams, its lifetime, its children, and the quirks of Windows and of
 * tiling desktops. It knows nothing of the game.
 */
@NullMarked
package squash.launcher.system;

import org.jspecify.annotations.NullMarked;
