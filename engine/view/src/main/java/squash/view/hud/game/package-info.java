/**
 * The parts of the HUD that tell of the game: scores, calls, prompts and cards. GameHud picks them once for a court's
 * rules. They read the moment and write on a page, and so need no window.
 */
@NullMarked
package squash.view.hud.game;

import org.jspecify.annotations.NullMarked;
