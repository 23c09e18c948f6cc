/** The small parts that the launcher's window and its dialogs are made of. */
@NullMarked
package squash.launcher.gui.widgets;

import org.jspecify.annotations.NullMarked;
