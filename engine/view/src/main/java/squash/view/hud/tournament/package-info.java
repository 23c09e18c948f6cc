/** What a window shows of the tournament that it is in, beside the game. */
@NullMarked
package squash.view.hud.tournament;

import org.jspecify.annotations.NullMarked;
