/**
 * The launcher. What it knows is in plain classes: Choices, Courts, Orders and Child. The rest is Swing.
 * It plays nothing itself, and starts a process for each role.
 */
@NullMarked
package squash.launcher.gui;

import org.jspecify.annotations.NullMarked;
