/**
 * What every command shares: the common options, the terminal, JSON lines, commentary, a session on the LAN, and the
 * way to a window. It knows no command.
 */
@NullMarked
package squash.launcher.console;

import org.jspecify.annotations.NullMarked;
