/**
 * The commands that look at the network: sniff, replay and doctor, and how they print.
 * The packages below do the decoding, the window, the playback and the diagnosis.
 */
@NullMarked
package squash.launcher.sniffer;

import org.jspecify.annotations.NullMarked;
