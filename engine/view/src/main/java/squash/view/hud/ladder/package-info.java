/** The ladder's cards: the rival before a match, and what follows from its result. Uses the HUD's pieces. */
@NullMarked
package squash.view.hud.ladder;

import org.jspecify.annotations.NullMarked;
