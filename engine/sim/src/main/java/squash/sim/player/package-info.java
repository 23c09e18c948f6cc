/** A player's body: how it moves, what its racket reaches, and what it is asked to do. Uses the court and flights. */
@NullMarked
package squash.sim.player;

import org.jspecify.annotations.NullMarked;
