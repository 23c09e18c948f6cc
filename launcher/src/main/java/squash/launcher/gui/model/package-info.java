/**
 * What the launcher knows and decides: choices, courts, passphrases, commands and children. It listens to the lobby and
 * starts processes, and uses no Swing.
 */
@NullMarked
package squash.launcher.gui.model;

import org.jspecify.annotations.NullMarked;
