/** What a swing does to the ball: the velocity that is meant, and its scatter. Knows no rule set. */
@NullMarked
package squash.sim.shots;

import org.jspecify.annotations.NullMarked;
