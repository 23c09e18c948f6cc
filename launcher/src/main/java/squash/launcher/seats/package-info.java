/** The players that one process runs: the options that describe them, and their coming and going. Uses the console. */
@NullMarked
package squash.launcher.seats;

import org.jspecify.annotations.NullMarked;
