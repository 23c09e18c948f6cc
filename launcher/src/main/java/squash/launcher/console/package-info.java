/** What every command shares: the common options, the terminal, JSON lines, events, and the way to the window. */
@NullMarked
package squash.launcher.console;

import org.jspecify.annotations.NullMarked;
