/**
 * Statistics of other programs' traffic: which datagrams form a stream, its loss and jitter, and its stops.
 * Time is what the packets' stamps say. Nothing here does I/O.
 */
@NullMarked
package squash.launcher.sniffer.streams;

import org.jspecify.annotations.NullMarked;
