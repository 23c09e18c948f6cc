/** What the launcher knows and decides: choices, courts, passphrases, commands and children. It uses no Swing. */
@NullMarked
package squash.launcher.gui.model;

import org.jspecify.annotations.NullMarked;
