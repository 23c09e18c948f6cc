/** The entry point, the list of commands, and the few that need no package of their own. It may use everything. */
@NullMarked
package squash.launcher;

import org.jspecify.annotations.NullMarked;
