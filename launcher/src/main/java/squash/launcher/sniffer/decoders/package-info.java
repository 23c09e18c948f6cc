/**
 * What other programs multicast, each protocol as one line of meaning: mDNS, SSDP, RTP, MPEG-TS and probes.
 * Only the sniffer and the probe load these. Each takes any bytes, and gives null for what is not its own.
 */
@NullMarked
package squash.launcher.sniffer.decoders;

import org.jspecify.annotations.NullMarked;
