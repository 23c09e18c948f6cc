/**
 * The launcher's command, its window and the window's panels. It plays nothing itself, and starts a process for each
 * role. Uses the model and the forms below.
 */
@NullMarked
package squash.launcher.gui;

import org.jspecify.annotations.NullMarked;
