/**
 * The commands that put this process on a court, with their options: each makes a plan, and wires the network to the
 * window or to text. Uses the console, results and tournament.
 */
@NullMarked
package squash.launcher.play;

import org.jspecify.annotations.NullMarked;
