/** The sniffer's Swing window: the packets, one packet's fields and bytes, and each sender's traffic. */
@NullMarked
package squash.launcher.sniffer.window;

import org.jspecify.annotations.NullMarked;
