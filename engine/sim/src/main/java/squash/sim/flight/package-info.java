/** The one flight function that everyone shares, and the strokes that start it. Uses the court. */
@NullMarked
package squash.sim.flight;

import org.jspecify.annotations.NullMarked;
