/** What some Linux desktops need of a Swing window. */
@NullMarked
package squash.launcher.system;

import org.jspecify.annotations.NullMarked;
