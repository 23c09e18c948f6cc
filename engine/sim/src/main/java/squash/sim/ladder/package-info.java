/** The ladder's rivals, a player's way up it, and what to try after a loss. Uses the bots and a match's statistics. */
@NullMarked
package squash.sim.ladder;

import org.jspecify.annotations.NullMarked;
