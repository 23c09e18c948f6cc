/** The arcade rule set: its open box, its launches and its points. Uses the rules and the shots. */
@NullMarked
package squash.sim.arcade;

import org.jspecify.annotations.NullMarked;
