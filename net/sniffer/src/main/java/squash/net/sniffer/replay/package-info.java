/**
 * Plays a capture through the node that {@code watch} uses, and finds its courts, rallies and matches.
 * It may touch captures and the protocol, and reads no clock.
 */
@NullMarked
package squash.net.sniffer.replay;

import org.jspecify.annotations.NullMarked;
