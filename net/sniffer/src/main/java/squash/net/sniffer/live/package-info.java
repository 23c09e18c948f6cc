/**
 * Groups as users name them, the sockets that listen to those, and the probe's, which alone send.
 * It may touch the LAN, captured packets and the decoders.
 */
@NullMarked
package squash.net.sniffer.live;

import org.jspecify.annotations.NullMarked;
