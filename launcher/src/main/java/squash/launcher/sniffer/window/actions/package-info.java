/**
 * What the sniffer's window can do beyond showing: open, save, replay, copy, and change the groups.
 * Slow work is kept off Swing's thread.
 */
@NullMarked
package squash.launcher.sniffer.window.actions;

import org.jspecify.annotations.NullMarked;
