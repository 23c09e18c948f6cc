/**
 * What other programs multicast, each protocol as one line and some fields: mDNS, SSDP, RTP, MPEG-TS and probes.
 * Each takes any bytes, and gives null for what is not its own. Nothing here does I/O.
 */
@NullMarked
package squash.net.sniffer.decoders;

import org.jspecify.annotations.NullMarked;
