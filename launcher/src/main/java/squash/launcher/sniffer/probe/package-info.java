/**
 * The command {@code probe}, which sends numbered and timed datagrams for sniffers to measure.
 * It sends to multicast groups alone.
 */
@NullMarked
package squash.launcher.sniffer.probe;

import org.jspecify.annotations.NullMarked;
