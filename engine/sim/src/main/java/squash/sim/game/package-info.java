/** The game as one process sees it, and the athlete who turns intents into moves and strikes. Uses the rules. */
@NullMarked
package squash.sim.game;

import org.jspecify.annotations.NullMarked;
