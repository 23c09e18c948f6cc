/** The commands tournament and board, an entrant's way in, and how all three tell of results. */
@NullMarked
package squash.launcher.tournament;

import org.jspecify.annotations.NullMarked;
