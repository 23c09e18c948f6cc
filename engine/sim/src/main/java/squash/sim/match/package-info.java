/**
 * Squash, in singles and doubles: the rulings, the score, the seats and the referee, and a match's statistics. Uses the
 * rules, the shots and interference.
 */
@NullMarked
package squash.sim.match;

import org.jspecify.annotations.NullMarked;
