/**
 * What a player is told of their own play: a word for each shot, a hint when they are all alike, and the ladder's
 * cards. Uses the HUD's pieces.
 */
@NullMarked
package squash.view.hud.coach;

import org.jspecify.annotations.NullMarked;
