/** A tournament as a small value, and all that follows from it: the draw, who plays next, and the ranking. */
@NullMarked
package squash.sim.tournament;

import org.jspecify.annotations.NullMarked;
