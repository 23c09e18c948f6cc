/** What the launcher asks before it starts something. A dialog changes choices, and starts nothing itself. */
@NullMarked
package squash.launcher.gui.dialogs;

import org.jspecify.annotations.NullMarked;
