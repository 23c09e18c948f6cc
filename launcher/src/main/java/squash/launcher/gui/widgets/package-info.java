/**
 * The small parts that the launcher's window and its dialogs are made of. Uses Swing, FlatLaf and the model's choices,
 * and starts nothing.
 */
@NullMarked
package squash.launcher.gui.widgets;

import org.jspecify.annotations.NullMarked;
