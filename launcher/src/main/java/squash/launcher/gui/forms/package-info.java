/**
 * The launcher's dialogs, each of which asks one thing and returns, and the small parts that they and its window are
 * made of. Uses Swing, FlatLaf and the model, and starts nothing.
 */
@NullMarked
package squash.launcher.gui.forms;

import org.jspecify.annotations.NullMarked;
