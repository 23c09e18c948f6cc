/** The lesson and the drills: one athlete, a ball feeder and a coach, in virtual time. Uses the game and its rules. */
@NullMarked
package squash.sim.practice;

import org.jspecify.annotations.NullMarked;
