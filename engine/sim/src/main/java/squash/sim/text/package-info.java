/**
 * Words, numbers and names as people read them, for the terminal, the windows and the sniffer.
 * It may touch the game's values, and does no I/O.
 */
@NullMarked
package squash.sim.text;

import org.jspecify.annotations.NullMarked;
