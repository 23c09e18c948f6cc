/** The one judge of strikes: which can be true, and which of several is the next stroke. Uses the rules. */
@NullMarked
package squash.sim.judge;

import org.jspecify.annotations.NullMarked;
