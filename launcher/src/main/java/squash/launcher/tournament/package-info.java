/**
 * The commands tournament and board, and how a tournament is told of: as lines, as events, on the board's window and to
 * an entrant. Uses the console.
 */
@NullMarked
package squash.launcher.tournament;

import org.jspecify.annotations.NullMarked;
