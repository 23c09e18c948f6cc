/**
 * MPEG transport streams: their packets, counters and tables, and the first-priority errors of TR 101 290.
 * It takes bytes and times, and knows nothing of datagrams' addresses. Nothing here does I/O.
 */
@NullMarked
package squash.net.sniffer.mpegts;

import org.jspecify.annotations.NullMarked;
