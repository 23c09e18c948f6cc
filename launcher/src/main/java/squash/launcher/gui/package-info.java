/**
 * The launcher's command, its window, the window's panels and its dialogs. It plays nothing itself, and starts a
 * process for each role. Uses the model and the widgets below.
 */
@NullMarked
package squash.launcher.gui;

import org.jspecify.annotations.NullMarked;
