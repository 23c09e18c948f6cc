/** The launcher's dialogs, each of which asks one thing and returns. Uses the model and the widgets. */
@NullMarked
package squash.launcher.gui.dialogs;

import org.jspecify.annotations.NullMarked;
