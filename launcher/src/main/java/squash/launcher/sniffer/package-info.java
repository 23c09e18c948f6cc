/**
 * The commands that look at the network: sniff, probe and doctor, and how they print.
 * They wire the sniffer's module to the terminal and to the window.
 */
@NullMarked
package squash.launcher.sniffer;

import org.jspecify.annotations.NullMarked;
