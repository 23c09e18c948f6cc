/** Doubles, as a format of the match: its sides, its serving order and its scoring. Uses the match. */
@NullMarked
package squash.sim.match;

import org.jspecify.annotations.NullMarked;
