/**
 * Lets and strokes: rules 8 and 9 of squash, as pure functions of a flight and the players' published movement. Uses
 * the players and their bodies.
 */
@NullMarked
package squash.sim.interference;

import org.jspecify.annotations.NullMarked;
