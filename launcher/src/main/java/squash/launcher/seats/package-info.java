/**
 * The players that one process runs, phones included: the options that describe or invite them, and their coming and
 * going. Uses the console.
 */
@NullMarked
package squash.launcher.seats;

import org.jspecify.annotations.NullMarked;
