/** Plays a capture through the listener that {@code watch} uses: at once, or at the pace of a window. */
@NullMarked
package squash.launcher.sniffer.replay;

import org.jspecify.annotations.NullMarked;
