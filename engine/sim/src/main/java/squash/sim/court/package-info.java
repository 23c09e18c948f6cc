/** The court as data, and the small values that everything else is made of. Uses nothing. */
@NullMarked
package squash.sim.court;

import org.jspecify.annotations.NullMarked;
