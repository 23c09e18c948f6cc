/**
 * The sniffer's Swing window: the packets, one packet's fields and bytes, the statistics, and the buttons.
 * It may touch the sniffer's module, and keeps slow work off Swing's thread.
 */
@NullMarked
package squash.launcher.sniffer.window;

import org.jspecify.annotations.NullMarked;
