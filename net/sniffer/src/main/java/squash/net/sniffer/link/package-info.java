/**
 * From a captured frame to the IP packets in it: link layers, Wi-Fi, tunnels, IP headers and fragments.
 * Parsers alone, which take any bytes and count what they cannot read. Nothing here does I/O.
 */
@NullMarked
package squash.net.sniffer.link;

import org.jspecify.annotations.NullMarked;
