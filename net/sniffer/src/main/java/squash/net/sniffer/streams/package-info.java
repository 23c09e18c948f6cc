/**
 * Which datagrams form a stream, and its rate, loss, jitter and stops.
 * It may touch captured packets and the decoders. Time is what the packets' stamps say, and nothing here does I/O.
 */
@NullMarked
package squash.net.sniffer.streams;

import org.jspecify.annotations.NullMarked;
